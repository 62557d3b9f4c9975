import { useEffect, useRef, useState } from "preact/hooks";
import {
  ALIVE,
  afterRedo,
  afterUndo,
  CELL_SIZE,
  COLS,
  create_grid,
  DEAD,
  DELAY_MS,
  DENSITY,
  type Grid,
  type History,
  historyFrom,
  ROWS,
  runsFrom,
  type Snapshot,
  stepped,
  withCell,
  withNewRun,
} from "#lib/engines/cell-simulation/index.ts";
import type { Cells } from "../cell-picker.tsx";
import { type Playback, usePlayback } from "../hooks.ts";

export interface SlideState {
  /** False until the page's scripts have made the first, random board. */
  ready: boolean;
  history: History;
  now: Snapshot;
  speed: number;
  clock: Playback & { ms: number; tick(): void };
  cells: Cells;
  setSpeed(speed: number): void;
  start(grid: Grid, pattern?: string): void;
  /** Pauses, and shows an earlier or later snapshot. */
  rewind(index: number): void;
  /** Each pauses, and brings back another run. It is absent when there is none. */
  undo?(): void;
  redo?(): void;
}

export const randomSlide = (): Grid => create_grid(ROWS, COLS, DENSITY);
export const emptySlide = (): Grid => create_grid(ROWS, COLS, 0);

const BEFORE_READY = runsFrom(historyFrom(emptySlide()));

export function useSlide(): SlideState {
  const [runs, setRuns] = useState(BEFORE_READY);
  const [speed, setSpeed] = useState(1);
  const playback = usePlayback();
  const ink = useRef(ALIVE);
  const history = runs.current;
  const now = history.snapshots[history.showing];
  useEffect(() => setRuns(runsFrom(historyFrom(randomSlide()))), []);

  function start(grid: Grid, pattern?: string): void {
    setRuns((old) => withNewRun(old, historyFrom(grid, pattern)));
  }
  function changeRun(change: (run: History) => History): void {
    setRuns((old) => ({ ...old, current: change(old.current) }));
  }
  const pausing = (change: typeof afterUndo) => (): void => {
    playback.setPlaying(false);
    setRuns(change);
  };

  return {
    ready: runs !== BEFORE_READY,
    history,
    now,
    speed,
    setSpeed,
    start,
    rewind(index) {
      playback.setPlaying(false);
      changeRun((run) => ({ ...run, showing: Math.max(0, index) }));
    },
    undo: runs.earlier.length > 0 ? pausing(afterUndo) : undefined,
    redo: runs.undone.length > 0 ? pausing(afterRedo) : undefined,
    clock: {
      ...playback,
      ms: DELAY_MS / speed,
      tick: () => changeRun(stepped),
    },
    cells: {
      rows: ROWS,
      cols: COLS,
      size: CELL_SIZE,
      corner: (row, col) => [col * CELL_SIZE, row * CELL_SIZE],
      describe: (row, col) =>
        `Row ${row}, column ${col}: ${now.grid[row][col] === ALIVE ? "alive" : "dead"}`,
      // The first cell of a stroke decides whether the stroke draws or erases.
      pick(row, col) {
        playback.setPlaying(false);
        ink.current = now.grid[row][col] === ALIVE ? DEAD : ALIVE;
        start(withCell(now.grid, row, col, ink.current));
      },
      // The rest of the stroke joins that run, so one Undo takes it all back.
      drag: (row, col) =>
        changeRun((run) =>
          historyFrom(withCell(run.start, row, col, ink.current)),
        ),
    },
  };
}
