import {
  BACKGROUND,
  COLS,
  create_grid,
  DELAY_MS,
  DENSITY,
  draw_grid,
  type Grid,
  HEIGHT,
  next_generation,
  ROWS,
  type Screen,
  WIDTH,
} from "#lib/engines/cell-simulation/index.ts";

export function main(screen: Screen): void {
  const canvas = screen.open(WIDTH, HEIGHT, BACKGROUND);

  function show(grid: Grid): void {
    draw_grid(canvas, grid);
    // Wrong: the new grid is returned, and then thrown away.
    next_generation(grid);
    // Wrong: this hands the old grid to the next call.
    screen.after(DELAY_MS, () => show(grid));
  }

  show(create_grid(ROWS, COLS, DENSITY));
}
