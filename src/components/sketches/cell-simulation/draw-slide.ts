import {
  BACKGROUND,
  type Canvas,
  draw_grid,
  type Grid,
} from "#lib/engines/cell-simulation/index.ts";
import type { Pen } from "../pen.ts";

/** Lets the chapter's draw_grid draw with p5. */
export function canvasOf(p: Pen): Canvas {
  return {
    clear: () => p.background(BACKGROUND),
    oval(x1, y1, x2, y2, fill) {
      p.noStroke();
      p.fill(fill);
      p.ellipse((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1);
    },
  };
}

export function drawSlide(p: Pen, grid: Grid, scale = 1): void {
  p.push();
  p.scale(scale);
  draw_grid(canvasOf(p), grid);
  p.pop();
}
