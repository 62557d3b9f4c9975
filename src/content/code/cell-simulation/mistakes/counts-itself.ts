import { ALIVE, DEAD, type Grid } from "#lib/engines/cell-simulation/index.ts";

export function count_neighbors(grid: Grid, row: number, col: number): number {
  let count = 0;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      // Wrong: the centre must be skipped when it is alive too.
      if (r === row && c === col && grid[r][c] === DEAD) {
        continue;
      }
      if (r < 0 || r >= grid.length || c < 0 || c >= grid[r].length) {
        continue;
      }
      if (grid[r][c] === ALIVE) {
        count += 1;
      }
    }
  }
  return count;
}
