import { ALIVE, type Grid } from "#lib/engines/cell-simulation/index.ts";

export function count_neighbors(grid: Grid, row: number, col: number): number {
  let count = 0;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (r === row && c === col) {
        continue;
      }
      // Wrong: -1 gets past this test, and means "the last".
      if (r >= grid.length || c >= grid[0].length) {
        continue;
      }
      if (grid.at(r)?.at(c) === ALIVE) {
        count += 1;
      }
    }
  }
  return count;
}
