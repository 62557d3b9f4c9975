import type { Grid } from "#lib/engines/cell-simulation/index.ts";

export function advance_flat(grid: Grid, generations: number): Grid {
  const cols = grid[0]?.length ?? 0;
  const width = cols + 2;
  let cells = new Uint8Array((grid.length + 2) * width);
  // Wrong: this makes no second array. It gives the first one another name.
  let following = cells;
  const starts = grid.map((_, row) => (row + 1) * width + 1);
  for (const [row, start] of starts.entries()) {
    cells.set(grid[row], start);
  }

  for (let turn = 0; turn < generations; turn++) {
    for (const start of starts) {
      for (let i = start; i < start + cols; i++) {
        const up = i - width;
        const down = i + width;
        let count = cells[up - 1] + cells[up] + cells[up + 1];
        count += cells[i - 1] + cells[i + 1];
        count += cells[down - 1] + cells[down] + cells[down + 1];
        following[i] = count === 3 || (count === 2 && cells[i] === 1) ? 1 : 0;
      }
    }
    [cells, following] = [following, cells];
  }
  return starts.map((start) => [...cells.subarray(start, start + cols)]);
}
