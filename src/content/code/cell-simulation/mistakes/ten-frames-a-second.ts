import {
  BACKGROUND,
  COLS,
  create_grid,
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
    // Wrong: 100 milliseconds is a tenth of a second.
    screen.after(100, () => show(next_generation(grid)));
  }

  show(create_grid(ROWS, COLS, DENSITY));
}
