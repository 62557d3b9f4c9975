/** Pieces that several drawings share. */

import type { Cell } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";

/** Where a board lies on the canvas. */
export interface Layout {
  left: number;
  top: number;
  size: number;
}

export function corner(
  { left, top, size }: Layout,
  row: number,
  col: number,
): [x: number, y: number] {
  return [left + col * size, top + row * size];
}

export function centre(
  layout: Layout,
  row: number,
  col: number,
): [x: number, y: number] {
  return corner(layout, row + 0.5, col + 0.5);
}

export function includesCell(cells: Cell[], row: number, col: number): boolean {
  return cells.some(([r, c]) => r === row && c === col);
}

/** One cell's rounded square, with a ring if it has an `edge`. */
export function tile(
  p: Pen,
  layout: Layout,
  [row, col]: Cell,
  fill: string,
  edge?: string,
): void {
  const { size } = layout;
  const gap = Math.max(1, size / 24);
  const [x, y] = corner(layout, row, col);
  p.fill(fill);
  p.noStroke();
  if (edge) p.stroke(edge);
  p.strokeWeight(Math.max(2, size / 26));
  p.rect(x + gap, y + gap, size - 2 * gap, size - 2 * gap, size / 9);
}

/** An X, an O, or whatever else a square holds. */
export function mark(
  p: Pen,
  layout: Layout,
  [row, col]: Cell,
  text: string,
): void {
  const [x, y] = centre(layout, row, col);
  const reach = layout.size * 0.22;
  p.noFill();
  p.strokeWeight(Math.max(1.5, layout.size / 12));
  p.stroke(text === "X" ? COLOURS.cross : COLOURS.nought);
  if (text === "X") {
    p.line(x - reach, y - reach, x + reach, y + reach);
    p.line(x + reach, y - reach, x - reach, y + reach);
  } else if (text === "O") {
    p.circle(x, y, reach * 2.3);
  } else {
    label(
      p,
      text.slice(0, 5),
      x,
      y,
      layout.size / Math.max(2.5, text.length),
      COLOURS.text,
    );
  }
}

/** Row numbers down the left and column numbers along the top. Those of `lit` cells stand out. */
export function indexes(
  p: Pen,
  layout: Layout,
  rows: number,
  cols: number,
  lit: Cell[] = [],
): void {
  const size = Math.min(16, layout.size * 0.6);
  const colour = (axis: 0 | 1, index: number): string =>
    lit.some((cell) => cell[axis] === index) ? COLOURS.yellow : COLOURS.faint;
  for (let row = 0; row < rows; row++)
    label(
      p,
      row,
      layout.left - size * 0.8,
      centre(layout, row, 0)[1],
      size,
      colour(0, row),
    );
  for (let col = 0; col < cols; col++)
    label(
      p,
      col,
      centre(layout, 0, col)[0],
      layout.top - size * 0.7,
      size,
      colour(1, col),
    );
}

/** "a", "a and b", "a, b and c". */
export function listed(items: unknown[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}
