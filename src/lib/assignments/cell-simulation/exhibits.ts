import { ALIVE, DEAD, type Grid } from "../../engines/cell-simulation/index.ts";
import { exhibit, filled } from "../../judge/values.ts";
import type { Exhibit } from "../../judge/verdict.ts";

export function picture(grid: Grid, expected?: Grid): Exhibit {
  return exhibit(
    grid,
    expected,
    (state) => [".", "O"][Number(state)] ?? "?",
    "cells",
  );
}

/** A fixed jumble of cells, with an empty margin of this width. */
export function soup(
  rows: number,
  cols: number,
  seed: number,
  margin = 0,
): Grid {
  let state = seed;
  return filled(rows, cols, (row, col) => {
    state = (state * 48_271) % 2_147_483_647;
    const inside = Math.min(row, col, rows - 1 - row, cols - 1 - col) >= margin;
    return inside && state % 100 < 42 ? ALIVE : DEAD;
  });
}
