import type { Files, Printer } from "#lib/engines/io.ts";
import { type Board, MARK_LIVE } from "#lib/engines/life-board/index.ts";

export function PopulateBoardFromFile(
  board: Board,
  fileName: string,
  io: Printer & Files,
): void {
  for (const line of io.readFile(fileName).split("\n")) {
    if (line.trim() === "") {
      continue;
    }
    const pieces = line.trim().replaceAll("\t", " ").split(" ");
    const tokens = pieces.filter((piece) => piece !== "");
    const numbers = tokens.map(Number);
    if (numbers.length !== 2 || !numbers.every(Number.isInteger)) {
      io.print(`EXCEPTION: Cannot read '${line.trim()}'.`);
      continue;
    }
    // Wrong: the row comes first.
    const [col, row] = numbers;
    if (0 <= row && row < board.length && 0 <= col && col < board[0].length) {
      board[row][col] = MARK_LIVE;
    } else {
      io.print(`EXCEPTION: (${row}, ${col}) is off the board.`);
    }
  }
}
