/** A grid, beside the canvas that it is drawn on, with rulers in pixels. */

import {
  boardIn,
  type Cell,
  cellsUsed,
  type Scene,
  shapesAfter,
} from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { corner } from "./parts.ts";
import {
  clickableAt,
  counted,
  drawCells,
  drawShapes,
  outline,
  placeName,
  sizeOf,
  stateName,
  wholeNumber,
} from "./slide-parts.ts";

const GRID = { left: 22, top: 92, size: 29 };
/** Its size is that of one pixel. */
const CANVAS = { left: 186, top: 56, size: 2.15 };
const TICKS = [0, 25, 50, 75, 100];
const REACH = 100;

function cellInHand({ now }: Scene): Cell | undefined {
  const [row, col] = [wholeNumber(now, "row"), wholeNumber(now, "col")];
  if (now.kind !== "line") return undefined;
  return row === undefined || col === undefined
    ? cellsUsed("read", now.events).at(-1)
    : [row, col];
}

function drawRulers(p: Pen, x?: number, y?: number): void {
  const colour = (tick: number, at?: number): string =>
    tick === at ? COLOURS.written : COLOURS.faint;
  for (const tick of TICKS) {
    const [across, down] = corner(CANVAS, tick, tick);
    label(p, tick, across, CANVAS.top - 17, 14, colour(tick, x));
    label(p, tick, CANVAS.left - 10, down, 14, colour(tick, y), "right");
    const [right, bottom] = corner(CANVAS, REACH, REACH);
    p.stroke(colour(tick, x));
    p.strokeWeight(tick === x ? 2.5 : 0.4);
    p.line(across, CANVAS.top - 7, across, bottom);
    p.stroke(colour(tick, y));
    p.strokeWeight(tick === y ? 2.5 : 0.4);
    p.line(CANVAS.left - 7, down, right, down);
  }
  label(p, "x, in pixels →", 294, 16, 14, COLOURS.text);
  label(p, "y ↓", 166, 290, 14, COLOURS.text);
}

export const ruledCanvas: Drawing = {
  source: "slide-canvas",
  width: 420,
  height: 300,
  cells: clickableAt(GRID),
  draw(p, scene) {
    const [size, current] = [sizeOf(scene), cellInHand(scene)];
    label(p, "grid", 80, 52, 15, COLOURS.text);
    drawCells(p, GRID, size, boardIn(scene), {
      current,
      ringOf: (row, col) =>
        row === current?.[0] && col === current[1] ? COLOURS.yellow : undefined,
    });
    const [height, width] = size.map((cells) => 25 * cells);
    p.noStroke();
    p.fill("gray");
    p.rect(CANVAS.left, CANVAS.top, width * CANVAS.size, height * CANVAS.size);
    const shapes = shapesAfter(scene.events);
    drawShapes(p, CANVAS, [REACH, REACH], shapes);
    if (shapes.some(([, , , , bottom]) => bottom > height))
      label(p, "off the canvas", 310, 286, 14, COLOURS.cross);
    const [x, y] = ["x", "y"].map((name) =>
      scene.now.kind === "line" ? wholeNumber(scene.now, name) : undefined,
    );
    drawRulers(p, x, y);
    for (const [, x1, y1, x2, y2] of shapesAfter(scene.now.events)) {
      const [across, down] = [x2 - x1, y2 - y1].map((n) => n * CANVAS.size);
      outline(p, corner(CANVAS, y1, x1), across, down, COLOURS.written, 3);
    }
  },
  describe(scene) {
    const { events } = scene.now;
    const shapes = shapesAfter(events);
    if (shapes.length > 1)
      return `It draws ${counted(shapes.length, "shape")}.`;
    if (shapes.length === 1) {
      const [[kind, x1, y1, x2, y2, fill]] = shapes;
      return `It draws ${fill ? `a ${fill}` : "an unfilled"} ${kind} in the box from (${x1}, ${y1}) to (${x2}, ${y2}).`;
    }
    if (events.some(({ kind }) => kind === "canvas cleared"))
      return "It wipes the canvas clean.";
    const [read] = cellsUsed("read", events);
    return (
      read &&
      `It looks at ${placeName(read)}, which is ${stateName(boardIn(scene)[read[0]]?.[read[1]])}.`
    );
  },
};
