import { ALIVE, DEAD, type Grid } from "#lib/engines/cell-simulation/index.ts";

export function create_grid(rows: number, cols: number, density: number): Grid {
  const row = Array.from({ length: cols }, () =>
    Math.random() < density ? ALIVE : DEAD,
  );
  // Wrong: every row of the grid is this one array.
  return new Array(rows).fill(row);
}
