import { ALIVE, type Grid } from "./grid.ts";
import { gridText, population } from "./patterns.ts";
import { count_neighbors, next_generation, next_state } from "./rules.ts";

/** Older generations are dropped, so that a slide can run for ever. */
export const MAX_REMEMBERED = 1000;

export interface Snapshot {
  generation: number;
  grid: Grid;
  population: number;
  text: string;
}

/** Every generation so far, the one that is showing, and how the run ends once that is known. */
export interface History {
  /** Generation 0, which outlasts its snapshot. */
  start: Grid;
  /** The named pattern that it started from, or "". */
  pattern: string;
  snapshots: Snapshot[];
  showing: number;
  ending?: { from: number; period: number; seenAt: number; empty: boolean };
}

function snapshot(grid: Grid, generation: number): Snapshot {
  return {
    generation,
    grid,
    population: population(grid),
    text: gridText(grid).join(""),
  };
}

export function historyFrom(grid: Grid, pattern = ""): History {
  return { start: grid, pattern, snapshots: [snapshot(grid, 0)], showing: 0 };
}

export function stepped(history: History): History {
  const { snapshots, showing } = history;
  if (showing < snapshots.length - 1)
    return { ...history, showing: showing + 1 };
  const next = snapshot(
    next_generation(snapshots[showing].grid),
    snapshots[showing].generation + 1,
  );
  const twin =
    next.population === 0
      ? next
      : snapshots.findLast(({ text }) => text === next.text);
  const ending = twin && {
    from: twin.generation,
    period: next.generation - twin.generation,
    seenAt: next.generation,
    empty: next.population === 0,
  };
  const kept = [...snapshots.slice(1 - MAX_REMEMBERED), next];
  return {
    ...history,
    snapshots: kept,
    showing: kept.length - 1,
    ending: history.ending ?? ending,
  };
}

export function endingInWords({ snapshots, showing, ending }: History): string {
  if (!ending || snapshots[showing].generation < ending.seenAt) return "";
  if (ending.empty) return `It died out at generation ${ending.from}.`;
  return ending.period === 1
    ? `It has stood still since generation ${ending.from}.`
    : `It repeats with period ${ending.period}, from generation ${ending.from}.`;
}

/** Which rule applies to one cell, and what becomes of it. */
export function fateInWords(grid: Grid, row: number, col: number): string {
  const state = grid[row][col];
  const count = count_neighbors(grid, row, col);
  const now = `Row ${row}, column ${col} is ${state === ALIVE ? "alive" : "dead"}, with ${count} live neighbour${count === 1 ? "" : "s"}.`;
  if (next_state(state, count) === state)
    return `${now} No rule applies, so it stays ${state === ALIVE ? "alive" : "dead"}.`;
  if (state !== ALIVE) return `${now} Exactly 3: it will be born.`;
  return `${now} ${count < 2 ? "Fewer than 2: it will die of isolation." : "More than 3: it will die of overpopulation."}`;
}
