import type { Files, Printer } from "#lib/engines/io.ts";
import type { Board } from "#lib/engines/life-board/index.ts";

export const INPUT_FILE = "A08S-GOLBoardInterfaceData.dat";
export const NUM_ROWS = 10;
export const NUM_COLS = 10;
export const MARK_LIVE = "L";
export const MARK_DEAD = "D";

export function Create2DArray(
  firstDimensionLength: number,
  secondDimensionLength: number,
): Board {
  // Return a new two-dimensional array with 0 in every cell.
  return [];
}

export function InitializeBoard(board: Board): void {
  // Put MARK_DEAD in every cell of the board.
}

export function PopulateBoardFromFile(
  board: Board,
  fileName: string,
  io: Printer & Files,
): void {
  // Put MARK_LIVE in every cell that io.readFile(fileName) names.
  // Print a message for each bad entry, and go on to the next.
}

export function DisplayBoard(
  board: Board,
  generationLabel: number | string,
  io: Printer,
): void {
  // Use io.print to show a banner with the label, then the board.
}
