import {
  count_neighbors,
  type Grid,
  next_state,
} from "#lib/engines/cell-simulation/index.ts";

export function next_generation(grid: Grid): Grid {
  const new_grid = grid.map((row) => [...row]);
  // Wrong: this loop leaves out the first and last row.
  for (let row = 1; row < grid.length - 1; row++) {
    // Wrong: this loop leaves out the first and last column.
    for (let col = 1; col < grid[row].length - 1; col++) {
      const live_neighbors = count_neighbors(grid, row, col);
      new_grid[row][col] = next_state(grid[row][col], live_neighbors);
    }
  }
  return new_grid;
}
