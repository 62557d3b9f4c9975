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
      const dashes = new Array(board[row].length).fill("---");
      io.print(dashes.join("+"));
    }
    const cells: string[] = [];
    for (let col = 0; col < board[row].length; col++) {
      cells.push(String(board[row][col]));
    }
    io.print(` ${cells.join(" | ")}`);
  }
}
