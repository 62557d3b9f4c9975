import {
  BACKGROUND,
  type Canvas,
  CELL_SIZE,
  draw_grid,
  type Grid,
} from "#lib/engines/cell-simulation/index.ts";
import type { Pen } from "../pen.ts";

/** Draws the grid with the chapter's own draw_grid, scaled, with its corner at (left, top). */
export function drawSlide(
  p: Pen,
  grid: Grid,
  scale = 1,
  left = 0,
  top = 0,
): void {
  const canvas: Canvas = {
    clear() {
      p.fill(BACKGROUND);
      p.rect(0, 0, (grid[0]?.length ?? 0) * CELL_SIZE, grid.length * CELL_SIZE);
    },
    oval(x1, y1, x2, y2, fill) {
      p.fill(fill);
      p.ellipse((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1);
    },
  };
  p.push();
  p.translate(left, top);
  p.scale(scale);
  p.noStroke();
  draw_grid(canvas, grid);
  p.pop();
}
