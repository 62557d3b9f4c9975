import { advance, advance_flat } from "./faster.ts";
import type { Grid } from "./grid.ts";
import { next_generation } from "./rules.ts";

function nested(grid: Grid, generations: number): Grid {
  let current = grid;
  for (let turn = 0; turn < generations; turn++)
    current = next_generation(current);
  return current;
}

/** Three ways to the same grid, slowest first. */
export const RACERS: Record<string, (grid: Grid, generations: number) => Grid> =
  {
    "Nested lists": nested,
    "A flat array": advance_flat,
    "32 cells a word": advance,
  };
