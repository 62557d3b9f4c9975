import {
  count_neighbors,
  type Grid,
  next_state,
} from "#lib/engines/cell-simulation/index.ts";

export function next_generation(grid: Grid): Grid {
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      const live_neighbors = count_neighbors(grid, row, col);
      // Wrong: the next cell will count this new value.
      grid[row][col] = next_state(grid[row][col], live_neighbors);
    }
  }
  return grid;
}
