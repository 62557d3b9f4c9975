import { type Board, MARK_LIVE } from "#lib/engines/life-board/index.ts";
import { COLOURS, label, type Pen } from "../pen.ts";

export const CELL = 40;
export const SIDE = 440;

export function corner(row: number, col: number): [x: number, y: number] {
  return [30 + col * CELL, 30 + row * CELL];
}

export function drawCell(
  p: Pen,
  value: string | number,
  x: number,
  y: number,
  lit: boolean,
): void {
  p.noStroke();
  p.fill(lit ? COLOURS.yellow : COLOURS.square);
  p.rect(x + 2, y + 2, CELL - 4, CELL - 4, 6);
  label(
    p,
    value,
    x + CELL / 2,
    y + CELL / 2 + 1,
    18,
    lit ? COLOURS.panel : COLOURS.faint,
  );
}

export function drawBoard(p: Pen, board: Board): void {
  p.background(COLOURS.panel);
  for (const [row, cells] of board.entries()) {
    for (const [col, value] of cells.entries()) {
      const [x, y] = corner(row, col);
      drawCell(p, value, x, y, value === MARK_LIVE);
      if (row === 0) label(p, col, x + CELL / 2, 17, 15, COLOURS.text);
      if (col === 0) label(p, row, 16, y + CELL / 2, 15, COLOURS.text);
    }
  }
}
