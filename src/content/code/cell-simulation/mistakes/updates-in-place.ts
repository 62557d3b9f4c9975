import {
  count_neighbors,
  type Grid,
  next_state,
} from "#lib/engines/cell-simulation/index.ts";

export function next_generation(grid: Grid): Grid {
  // Wrong: this makes no new grid. It gives the old one a second name.
  const new_grid = grid;
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      const live_neighbors = count_neighbors(grid, row, col);
      new_grid[row][col] = next_state(grid[row][col], live_neighbors);
    }
  }
  return new_grid;
}
