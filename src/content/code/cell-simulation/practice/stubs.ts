import type { Grid } from "#lib/engines/cell-simulation/index.ts";

export function advance_flat(grid: Grid, generations: number): Grid {
  // Return the grid after this many generations, working on one flat array.
  // A live cell is 1 and a dead one is 0. Leave the old grid as it is.
  return [];
}

export function next_wrapped(grid: Grid): Grid {
  // Return a new grid, one generation on, where opposite edges touch.
  return [];
}
