/** Boxes joined by arrows, with the box that the code is in lit. */

import type { Scene } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";

export interface State {
  text: string;
  /** Its middle. */
  x: number;
  y: number;
  /** The states that can follow it, each with any word for its arrow. */
  next?: Record<string, string>;
}

export type Diagram = Record<string, State>;

const HEIGHT = 26;
const [TEXT_SIZE, LETTER_WIDTH] = [13, 7.8];

const widthOf = ({ text }: State): number =>
  Math.max(64, text.length * LETTER_WIDTH + 8);

/** Where the line from the middle of one box towards another leaves it. */
function exitOf(from: State, to: State): [x: number, y: number] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(
    (widthOf(from) / 2 + 2) / Math.abs(dx),
    (HEIGHT / 2 + 2) / Math.abs(dy),
  );
  return [from.x + share * dx, from.y + share * dy];
}

function drawArrow(p: Pen, from: State, to: State, colour: string): void {
  const [[x1, y1], [x2, y2]] = [exitOf(from, to), exitOf(to, from)];
  const angle = Math.atan2(y2 - y1, x2 - x1);
  p.stroke(colour);
  p.strokeWeight(2);
  p.line(x1, y1, x2, y2);
  for (const turn of [angle - 0.5, angle + 0.5])
    p.line(x2, y2, x2 - 7 * Math.cos(turn), y2 - 7 * Math.sin(turn));
}

/** `trail` is the states that the code has been in, in order. It may leave the arrows. */
export function drawStates(p: Pen, diagram: Diagram, trail: string[]): void {
  const visited = trail.filter((id) => Object.hasOwn(diagram, id));
  const current = visited.at(-1);
  const previous = visited.findLast((id) => id !== current);
  for (const from of Object.values(diagram))
    for (const [id, word] of Object.entries(from.next ?? {})) {
      const to = diagram[id];
      drawArrow(p, from, to, COLOURS.line);
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
      if (from.x === to.x)
        label(p, word, x + 7, y, TEXT_SIZE, COLOURS.faint, "left");
      else label(p, word, x, y - 10, TEXT_SIZE, COLOURS.faint);
    }
  if (current && previous)
    drawArrow(p, diagram[previous], diagram[current], COLOURS.yellow);

  for (const [id, state] of Object.entries(diagram)) {
    const [width, lit] = [widthOf(state), id === current];
    p.fill(lit ? COLOURS.yellow : COLOURS.square);
    p.stroke(visited.includes(id) ? COLOURS.faint : COLOURS.square);
    p.strokeWeight(1);
    // A state that nothing follows has round ends.
    const radius = state.next ? 4 : HEIGHT / 2;
    p.rect(state.x - width / 2, state.y - HEIGHT / 2, width, HEIGHT, radius);
    const ink = visited.includes(id) ? COLOURS.text : COLOURS.faint;
    label(
      p,
      state.text,
      state.x,
      state.y,
      TEXT_SIZE,
      lit ? COLOURS.panel : ink,
    );
  }
}

/** What the called function has returned, if it has. */
export function returnedIn({ now }: Scene): string | undefined {
  return now.stack.length === 1 ? now.returns?.text : undefined;
}
