import type {
  Canvas,
  Grid,
  Screen,
} from "#lib/engines/cell-simulation/index.ts";

export const ROWS = 30;
export const COLS = 40;
export const ALIVE = 1;
export const DEAD = 0;
export const CELL_SIZE = 25;
export const WIDTH = COLS * CELL_SIZE;
export const HEIGHT = ROWS * CELL_SIZE;
export const BACKGROUND = "gray";
export const DENSITY = 0.3;
export const DELAY_MS = 1000;

export function create_grid(rows: number, cols: number, density: number): Grid {
  // Return a new grid where each cell is alive with probability density.
  return [];
}

export function count_neighbors(grid: Grid, row: number, col: number): number {
  // Return how many of the cells around this one are alive.
  return -1;
}

export function next_state(state: number, live_neighbors: number): number {
  // Return what one cell will be in the next generation.
  return -1;
}

export function next_generation(grid: Grid): Grid {
  // Return a new grid, one generation on. Leave the old grid as it is.
  return [];
}

export function draw_grid(canvas: Canvas, grid: Grid): void {
  // Use canvas.clear() and canvas.oval(x1, y1, x2, y2, fill) to draw
  // one circle for each cell: yellow if alive, black if dead.
}

export function main(screen: Screen): void {
  // Get a canvas from screen.open(width, height, background), and use
  // screen.after(milliseconds, action) to show a generation every second.
}
