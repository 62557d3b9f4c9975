import type { Printer } from "../io.ts";
import type { Board } from "./board.ts";

/** Print a banner with the generation label, then the board. */
export function DisplayBoard(
  board: Board,
  generationLabel: number | string,
  io: Printer,
): void {
  const title = ` GENERATION # ${generationLabel} `.padEnd(30);
  const border = `+${"-".repeat(title.length)}+`;
  io.print(border);
  io.print(`|${title}|`);
  io.print(border);

  for (let row = 0; row < board.length; row++) {
    // A rule goes between rows, so the first row has none above it.
    if (row > 0) {
      io.print(board[row].map(() => "---").join("+"));
    }
    const cells = board[row].map(String);
    io.print(` ${cells.join(" | ")}`);
  }
}
