import type { Printer } from "#lib/engines/io.ts";
import type { Board } from "#lib/engines/life-board/index.ts";

export function DisplayBoard(
  board: Board,
  generationLabel: number | string,
  io: Printer,
): void {
  io.print(`GENERATION # ${generationLabel}`);
  for (const row of board) {
    // Wrong: there are no bars, and no rules between rows.
    io.print(row.join(" "));
  }
}
