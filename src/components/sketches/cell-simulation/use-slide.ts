import { useEffect, useRef, useState } from "preact/hooks";
import {
  ALIVE,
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
  type Snapshot,
  stepped,
  withCell,
} from "#lib/engines/cell-simulation/index.ts";
import type { Cells } from "../cell-picker.tsx";
import { type Playback, usePlayback } from "../hooks.ts";

export interface SlideState {
  history: History;
  now: Snapshot;
  /** The named pattern that it started from, or "". */
  pattern: string;
  speed: number;
  clock: Playback & { ms: number; tick(): void };
  cells: Cells;
  setSpeed(speed: number): void;
  start(grid: Grid, pattern?: string): void;
  /** Pauses, and shows an earlier or later snapshot. */
  rewind(index: number): void;
}

export const randomSlide = (): Grid => create_grid(ROWS, COLS, DENSITY);
export const emptySlide = (): Grid => create_grid(ROWS, COLS, 0);

export function useSlide(): SlideState {
  const [history, setHistory] = useState(() => historyFrom(emptySlide()));
  const [pattern, setPattern] = useState("");
  const [speed, setSpeed] = useState(1);
  const playback = usePlayback();
  const ink = useRef(ALIVE);
  const now = history.snapshots[history.showing];

  function start(grid: Grid, name = ""): void {
    setPattern(name);
    setHistory(historyFrom(grid));
  }
  useEffect(() => start(randomSlide()), []);

  function paint(row: number, col: number): void {
    setPattern("");
    setHistory(({ snapshots, showing }) =>
      historyFrom(withCell(snapshots[showing].grid, row, col, ink.current)),
    );
  }

  return {
    history,
    now,
    pattern,
    speed,
    setSpeed,
    start,
    rewind(index) {
      playback.setPlaying(false);
      setHistory({ ...history, showing: Math.max(0, index) });
    },
    clock: {
      ...playback,
      ms: DELAY_MS / speed,
      tick: () => setHistory(stepped),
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
        paint(row, col);
      },
      drag: paint,
    },
  };
}
