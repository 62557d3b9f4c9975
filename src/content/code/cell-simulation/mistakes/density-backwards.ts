import { ALIVE, DEAD, type Grid } from "#lib/engines/cell-simulation/index.ts";

export function create_grid(rows: number, cols: number, density: number): Grid {
  const grid: Grid = [];
  for (let r = 0; r < rows; r++) {
    const row: number[] = [];
    for (let c = 0; c < cols; c++) {
      const roll = Math.random();
      // Wrong: this makes density the chance of being dead.
      if (roll >= density) {
        row.push(ALIVE);
      } else {
        row.push(DEAD);
      }
    }
    grid.push(row);
  }
  return grid;
}
