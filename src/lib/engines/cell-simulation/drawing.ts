import { ALIVE, COLS, create_grid, type Grid, ROWS } from "./grid.ts";
import { next_generation } from "./rules.ts";

export const CELL_SIZE = 25;
export const WIDTH = COLS * CELL_SIZE;
export const HEIGHT = ROWS * CELL_SIZE;
export const BACKGROUND = "gray";
export const DENSITY = 0.3;
export const DELAY_MS = 1000;

/** The little of tkinter's canvas that drawing needs. */
export interface Canvas {
  /** Remove everything that has been drawn. */
  clear(): void;
  /** Draw the oval that fits the box from (x1, y1) to (x2, y2). */
  oval(x1: number, y1: number, x2: number, y2: number, fill: string): void;
}

export interface Screen {
  /** Open a window with a canvas in it. */
  open(width: number, height: number, background: string): Canvas;
  /** Call action once, after this many milliseconds. */
  after(milliseconds: number, action: () => void): void;
}

/** Draw one circle for each cell: yellow if alive, black if dead. */
export function draw_grid(canvas: Canvas, grid: Grid): void {
  canvas.clear();
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      const x = col * CELL_SIZE; // Columns go across.
      const y = row * CELL_SIZE; // Rows go down.
      const colour = grid[row][col] === ALIVE ? "yellow" : "black";
      canvas.oval(x, y, x + CELL_SIZE, y + CELL_SIZE, colour);
    }
  }
}

/** Open the window and show a generation every second. */
export function main(screen: Screen): void {
  const canvas = screen.open(WIDTH, HEIGHT, BACKGROUND);

  function show(grid: Grid): void {
    draw_grid(canvas, grid);
    screen.after(DELAY_MS, () => show(next_generation(grid)));
  }

  show(create_grid(ROWS, COLS, DENSITY));
}
