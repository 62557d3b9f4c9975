import { ALIVE, DEAD, type Grid } from "#lib/engines/cell-simulation/index.ts";

export function create_grid(rows: number, cols: number, density: number): Grid {
  const grid: Grid = [];
  const row: number[] = [];
  for (let c = 0; c < cols; c++) {
    const roll = Math.random();
    if (roll < density) {
      row.push(ALIVE);
    } else {
      row.push(DEAD);
    }
  }
  for (let r = 0; r < rows; r++) {
    // Wrong: this adds the same array every time.
    grid.push(row);
  }
  return grid;
}
