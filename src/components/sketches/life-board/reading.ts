import {
  type Board,
  Create2DArray,
  InitializeBoard,
  MARK_LIVE,
  MarkEntry,
  NUM_COLS,
  NUM_ROWS,
  SplitLines,
} from "#lib/engines/life-board/index.ts";
import { memoryIo } from "#lib/engines/memory-io.ts";

export interface Entry {
  line: string;
  /** The engine's complaint about the line, or "". */
  message: string;
  /** The cell that the line marks. */
  cell?: [row: number, col: number];
}

export function boardAfter(lines: string[], io = memoryIo()): Board {
  const board = Create2DArray(NUM_ROWS, NUM_COLS);
  InitializeBoard(board);
  for (const line of lines) MarkEntry(board, line, io);
  return board;
}

/** What the engine makes of each line, tried alone on an empty board. */
export function entriesOf(file: string): Entry[] {
  return SplitLines(file.trimEnd()).map((line) => {
    const io = memoryIo();
    const live = boardAfter([line], io).flat().indexOf(MARK_LIVE);
    const cell: Entry["cell"] =
      live < 0 ? undefined : [Math.floor(live / NUM_COLS), live % NUM_COLS];
    return { line, cell, message: io.output.trim() };
  });
}

/** The file without the lines that name this cell or, if none does, with one more. */
export function toggled(file: string, row: number, col: number): string {
  const entries = file.trim() === "" ? [] : entriesOf(file);
  const kept = entries
    .filter(({ cell }) => cell?.[0] !== row || cell[1] !== col)
    .map(({ line }) => line);
  return (
    kept.length < entries.length ? kept : [...kept, `${row} ${col}`]
  ).join("\n");
}
