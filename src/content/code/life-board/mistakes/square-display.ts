import type { Printer } from "#lib/engines/io.ts";
import type { Board } from "#lib/engines/life-board/index.ts";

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
    // Wrong: board.length counts rows, not columns.
    const cells = board.map((_, col) => board[row][col]);
    io.print(` ${cells.join(" | ")}`);
  }
}
