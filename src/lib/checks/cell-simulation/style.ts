import { ALIVE, DEAD, type Grid } from "../../engines/cell-simulation/index.ts";
import type { Value } from "../../runtime/program.ts";
import { defineCheck } from "../rubric.ts";
import { exhibit, filled, isBoard } from "../values.ts";
import type { Exhibit } from "../verdict.ts";

/** The submission's own two integers. */
export interface Style {
  alive: Value;
  dead: Value;
}

export const USUAL: Style = { alive: ALIVE, dead: DEAD };

export const cellCheck = defineCheck<Style>();

export function ownState(state: number, { alive, dead }: Style): Value {
  return state === ALIVE ? alive : dead;
}

export function ownGrid(grid: Grid, style: Style): Value[][] {
  return grid.map((row) => row.map((state) => ownState(state, style)));
}

/** ALIVE or DEAD, or -1 for anything else. In Python, True is 1 and False is 0. */
export function ourState(
  value: Value | undefined,
  { alive, dead }: Style,
): number {
  const asNumber = (state: unknown): unknown =>
    typeof state === "boolean" ? Number(state) : state;
  return [dead, alive].map(asNumber).indexOf(asNumber(value));
}

export function ourGrid(
  value: Value | undefined,
  style: Style,
): Grid | undefined {
  return isBoard(value)
    ? value.map((row) => row.map((cell) => ourState(cell, style)))
    : undefined;
}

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
