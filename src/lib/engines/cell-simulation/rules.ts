import { ALIVE, DEAD, type Grid } from "./grid.ts";

/** Return how many of the cells around this one are alive. */
export function count_neighbors(grid: Grid, row: number, col: number): number {
  let count = 0;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (r === row && c === col) {
        continue; // A cell is not its own neighbour.
      }
      if (r < 0 || r >= grid.length || c < 0 || c >= grid[r].length) {
        continue; // There is nothing beyond the edge.
      }
      if (grid[r][c] === ALIVE) {
        count += 1;
      }
    }
  }
  return count;
}

/** Return what one cell will be in the next generation. */
export function next_state(state: number, live_neighbors: number): number {
  if (state === ALIVE && live_neighbors < 2) {
    return DEAD; // isolation
  }
  if (state === ALIVE && live_neighbors > 3) {
    return DEAD; // overpopulation
  }
  if (state === DEAD && live_neighbors === 3) {
    return ALIVE; // birth
  }
  return state;
}

/** Return a new grid, one generation on. The old grid is not changed. */
export function next_generation(grid: Grid): Grid {
  const new_grid: Grid = [];
  for (let row = 0; row < grid.length; row++) {
    const new_row: number[] = [];
    for (let col = 0; col < grid[row].length; col++) {
      const live_neighbors = count_neighbors(grid, row, col);
      new_row.push(next_state(grid[row][col], live_neighbors));
    }
    new_grid.push(new_row);
  }
  return new_grid;
}
