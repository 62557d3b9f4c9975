/** A noughts-and-crosses board, with the squares that the lit line read or wrote. */

import { boardIn, type Cell, cellsUsed, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  corner,
  includesCell,
  indexes,
  type Layout,
  mark,
  tile,
} from "./parts.ts";

export const squareNumberOf = ([row, col]: Cell): number => 3 * row + col + 1;

export function drawNoughtsBoard(p: Pen, layout: Layout, scene: Scene): void {
  const [read, written] = [
    cellsUsed("read", scene.now.events),
    cellsUsed("write", scene.now.events),
  ];
  indexes(p, layout, 3, 3, [...read, ...written]);
  for (const [row, marks] of boardIn(scene).slice(0, 3).entries()) {
    for (const [col, text] of marks.slice(0, 3).entries()) {
      const wrote = includesCell(written, row, col);
      const lit = wrote || includesCell(read, row, col);
      const edge = wrote ? COLOURS.written : COLOURS.yellow;
      tile(
        p,
        layout,
        [row, col],
        lit ? COLOURS.lit : COLOURS.square,
        lit ? edge : undefined,
      );
      mark(p, layout, [row, col], text);
      const [x, y] = corner(layout, row + 0.19, col + 0.17);
      label(
        p,
        squareNumberOf([row, col]),
        x,
        y,
        Math.max(layout.size / 6, Math.min(13, layout.size / 4)),
        COLOURS.faint,
      );
    }
  }
}

export function noughtsCells(layout: Layout): Drawing["cells"] {
  return (scene) => ({
    rows: 3,
    cols: 3,
    size: layout.size,
    corner: (row, col) => corner(layout, row, col),
    describe: (row, col) =>
      `Square ${squareNumberOf([row, col])}: ${boardIn(scene)[row]?.[col]?.trim() || "empty"}`,
  });
}
