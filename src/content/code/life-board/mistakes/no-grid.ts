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
    if (row > 0) {
      const dashes = new Array(board[row].length).fill("---");
      io.print(dashes.join("+"));
    }
    const cells: string[] = [];
    for (let col = 0; col < board[row].length; col++) {
      cells.push(String(board[row][col]));
    }
    // Wrong: only a space goes between the cells, and no bar.
    io.print(` ${cells.join(" ")}`);
  }
}
