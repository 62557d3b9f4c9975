import type { Files, Printer } from "#lib/engines/io.ts";
import { type Board, MARK_LIVE } from "#lib/engines/life-board/index.ts";

export function PopulateBoardFromFile(
  board: Board,
  fileName: string,
  io: Printer & Files,
): void {
  const lines = io.readFile(fileName).split("\n");
  for (const line of lines) {
    const tokens = line.split(" ").filter((piece) => piece !== "");
    if (tokens.length === 0) {
      continue;
    }
    if (tokens.length !== 2) {
      io.print(
        `EXCEPTION: The line '${line.trim()}' is not one row and one column.`,
      );
      continue;
    }
    const [first, second] = tokens;
    let row: number;
    let col: number;
    try {
      // Wrong: the first number is the row.
      col = Number(BigInt(first));
      // Wrong: the second number is the column.
      row = Number(BigInt(second));
    } catch {
      io.print(
        `EXCEPTION: The token '${first}' or '${second}' could not be parsed ` +
          "from the data file.",
      );
      continue;
    }
    if (0 <= row && row < board.length && 0 <= col && col < board[row].length) {
      board[row][col] = MARK_LIVE;
    } else {
      io.print(
        `EXCEPTION: The coordinate (${first}, ${second}) cannot be accessed ` +
          "on the board.",
      );
    }
  }
}
