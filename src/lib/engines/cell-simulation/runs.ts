/** Undo and Redo for the lab. Each new board starts a run, and the old run is kept whole. */

import type { History } from "./history.ts";

/** The generations that Undo can reach, over all runs. A drawn stroke counts as one. */
export const MAX_UNDOABLE = 5000;

export interface Runs {
  /** Oldest first. */
  earlier: History[];
  current: History;
  /** The next to be redone is first. */
  undone: History[];
}

export function runsFrom(current: History): Runs {
  return { earlier: [], current, undone: [] };
}

export function withNewRun(runs: Runs, current: History): Runs {
  // Redo ends here, so an undone run that has generations to rewind moves to Undo.
  const played = runs.undone.filter(({ snapshots }) => snapshots.length > 1);
  const earlier = [...runs.earlier, ...played, runs.current];
  let total = 0;
  const lastTooOld = earlier.findLastIndex(({ snapshots }) => {
    total += snapshots.length;
    return total > MAX_UNDOABLE;
  });
  return { earlier: earlier.slice(lastTooOld + 1), current, undone: [] };
}

export function afterUndo(runs: Runs): Runs {
  const current = runs.earlier.at(-1);
  if (!current) return runs;
  return {
    earlier: runs.earlier.slice(0, -1),
    current,
    undone: [runs.current, ...runs.undone],
  };
}

export function afterRedo(runs: Runs): Runs {
  const [current, ...undone] = runs.undone;
  if (!current) return runs;
  return { earlier: [...runs.earlier, runs.current], current, undone };
}
