/** What the Life board's drawings share: its lettered cells, and what the lit line changed. */

import { type Cell, cellsUsed, type Scene } from "#lib/demo/scene.ts";
import { MARK_LIVE } from "#lib/engines/life-board/board.ts";
import type { TracedValue } from "#lib/runtime/program.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import { centre, includesCell, indexes, type Layout, tile } from "./parts.ts";

const FILLED = "#3d5168";

/** "1 row" or "3 rows". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** A cell that still holds 0 is darker than one with a mark. */
export function drawLifeCell(
  p: Pen,
  layout: Layout,
  cell: Cell,
  text: string,
  edge?: string,
): void {
  let [fill, ink] = [FILLED, COLOURS.text];
  if (text === "0") [fill, ink] = [COLOURS.square, COLOURS.faint];
  if (text === MARK_LIVE) [fill, ink] = [COLOURS.good, COLOURS.panel];
  tile(p, layout, cell, fill, edge);
  const shown = text.slice(0, 4);
  const size = layout.size / Math.max(1.9, shown.length * 0.8);
  label(p, shown, ...centre(layout, ...cell), size, ink);
}

/** A board with its indexes, and a ring round each cell that the lit line read or wrote. */
export function drawLifeBoard(
  p: Pen,
  layout: Layout,
  board: string[][],
  { now }: Scene,
): void {
  const read = cellsUsed("read", now.events);
  const written = cellsUsed("write", now.events);
  indexes(p, layout, board.length, widthOf(board), [...read, ...written]);
  for (const [row, cells] of board.entries()) {
    for (const [col, text] of cells.entries()) {
      let edge = includesCell(read, row, col) ? COLOURS.yellow : undefined;
      if (includesCell(written, row, col)) edge = COLOURS.written;
      drawLifeCell(p, layout, [row, col], text ?? "", edge);
    }
  }
}

export function widthOf(board: unknown[][]): number {
  return Math.max(0, ...board.map((row) => row.length));
}

/** A dot for each place where a click would put the board's last cell. */
export function drawPlaces(
  p: Pen,
  layout: Layout,
  rows: number,
  cols: number,
): void {
  p.noStroke();
  p.fill(COLOURS.line);
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++)
      p.circle(...centre(layout, row, col), 3);
}

/** Pieces of text in boxes, from left to right, for as long as they fit before `right`. */
export function drawPieces(
  p: Pen,
  pieces: string[],
  left: number,
  right: number,
  y: number,
): void {
  let x = left;
  for (const piece of pieces) {
    const room = Math.floor((right - x - 12) / 8.4);
    if (room < 1) return;
    const text = piece.length > room ? `${piece.slice(0, room - 1)}…` : piece;
    const width = text.length * 8.4 + 12;
    p.noStroke();
    p.fill(FILLED);
    p.rect(x, y - 13, width, 26, 4);
    label(p, text, x + width / 2, y, 14, COLOURS.text);
    x += width + 5;
  }
}

/** The variables that the moment at `index` of the past made or changed. */
export function changedAt(
  { past }: Scene,
  index = past.length - 1,
): [name: string, value: TracedValue][] {
  const { stack } = past[index];
  const before = past
    .slice(0, index)
    .findLast((one) => one.stack.length <= stack.length);
  if (before?.stack.length !== stack.length) return [];
  return Object.entries(stack[0].variables).filter(
    ([name, { text }]) => before.stack[0].variables[name]?.text !== text,
  );
}

/** The items of a list that holds no lists. */
export function flatItems({ items }: TracedValue): string[] | undefined {
  return items?.every((item) => typeof item === "string") ? items : undefined;
}

/** The lines that the lit line printed. */
export function printedNow({ now }: Scene): string[] {
  const text = now.events
    .map((event) => (event.kind === "output" ? event.text : ""))
    .join("");
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}
