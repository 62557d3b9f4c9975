export const ROWS = 30;
export const COLS = 40;
export const ALIVE = 1;
export const DEAD = 0;

/** A list of rows. Each cell is ALIVE or DEAD. */
export type Grid = number[][];

/** Return a new grid where each cell is alive with probability density. */
export function create_grid(rows: number, cols: number, density: number): Grid {
  const grid: Grid = [];
  for (let r = 0; r < rows; r++) {
    const row: number[] = [];
    for (let c = 0; c < cols; c++) {
      const roll = Math.random();
      if (roll < density) {
        row.push(ALIVE);
      } else {
        row.push(DEAD);
      }
    }
    grid.push(row);
  }
  return grid;
}
