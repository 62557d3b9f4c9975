/** What the cell simulation's drawings share. */

import type { Moment } from "#lib/demo/moments.ts";
import { boardIn, type Cell, type Scene } from "#lib/demo/scene.ts";
import type { Shape, TraceEvent } from "#lib/runtime/program.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { centre, corner, indexes, type Layout, tile } from "./parts.ts";

export const stateName = (text?: string): string =>
  ({ "1": "alive", "0": "dead" })[text ?? ""] ?? "neither 1 nor 0";

export const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

export const placeName = ([row, col]: Cell): string =>
  `row ${row}, column ${col}`;

/** A variable of the current call, if it holds a whole number. */
export function wholeNumber(
  moment: Moment | undefined,
  name: string,
): number | undefined {
  const value = Number(moment?.stack[0].variables[name]?.text);
  return Number.isInteger(value) ? value : undefined;
}

/** The arguments of each call of a watched function. */
export function callsOf(name: string, events: TraceEvent[]): unknown[][] {
  return events.flatMap((event) =>
    event.kind === "call" && event.name === name ? [event.args] : [],
  );
}

/** A yellow circle for 1, a black one for 0, and anything else as text. */
export function disc(
  p: Pen,
  [x, y]: [number, number],
  size: number,
  text: string,
): void {
  if (text !== "0" && text !== "1") {
    label(p, text.slice(0, 4), x, y, 13, COLOURS.cross);
    return;
  }
  p.stroke(text === "1" ? COLOURS.yellow : COLOURS.line);
  p.strokeWeight(1);
  p.fill(text === "1" ? COLOURS.yellow : "#000");
  p.circle(x, y, size);
}

interface GridLook {
  /** The colour of a cell's ring, if it has one. */
  ringOf?(row: number, col: number): string | undefined;
  /** The cell whose row and column numbers stand out. */
  current?: Cell;
}

/** A grid of this size, with a circle wherever `cells` has a value yet. */
export function drawCells(
  p: Pen,
  layout: Layout,
  [rows, cols]: Cell,
  cells: string[][],
  { ringOf, current }: GridLook = {},
): void {
  indexes(p, layout, rows, cols, current && [current]);
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) {
      const [ring, text] = [ringOf?.(row, col), cells[row]?.[col]];
      tile(p, layout, [row, col], ring ? COLOURS.lit : COLOURS.square, ring);
      if (text !== undefined)
        disc(p, centre(layout, row, col), layout.size * 0.6, text);
    }
}

/** The rows and columns of the grid that the call was given. */
export function sizeOf({ call }: Scene): Cell {
  const grid = call.args?.find(Array.isArray) as unknown[][];
  return [grid.length, grid[0].length];
}

/** Makes the given grid clickable. */
export function clickable(
  size: number,
  cornerOf: (row: number, col: number) => [number, number],
): Drawing["cells"] {
  return (scene) => ({
    rows: sizeOf(scene)[0],
    cols: sizeOf(scene)[1],
    size,
    corner: cornerOf,
    describe: (row, col) =>
      `Row ${row}, column ${col}: ${stateName(boardIn(scene)[row]?.[col])}`,
  });
}

export const clickableAt = (layout: Layout): Drawing["cells"] =>
  clickable(layout.size, (row, col) => corner(layout, row, col));

/** A rectangle's edge. */
export function outline(
  p: Pen,
  [x, y]: [number, number],
  width: number,
  height: number,
  colour: string,
  weight = 2,
): void {
  p.noFill();
  p.stroke(colour);
  p.strokeWeight(weight);
  p.rect(x, y, width, height, 4);
}

/** A program's shapes, cut off at the edge of the box. `size` is the scale. */
export function drawShapes(
  p: Pen,
  { left, top, size }: Layout,
  [width, height]: [number, number],
  shapes: Shape[],
): void {
  // p5 throws on a colour that it does not know, and a student's code may name any.
  const context = p.drawingContext as CanvasRenderingContext2D;
  context.save();
  context.translate(left, top);
  context.scale(size, size);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  for (const [kind, x1, y1, x2, y2, fill] of shapes) {
    const [across, down] = [Math.abs(x2 - x1) / 2, Math.abs(y2 - y1) / 2];
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    context.beginPath();
    if (kind === "oval") context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    else context.rect(x1, y1, x2 - x1, y2 - y1);
    context.fillStyle = COLOURS.line;
    context.fillStyle = fill || "transparent";
    context.fill();
  }
  context.restore();
}
