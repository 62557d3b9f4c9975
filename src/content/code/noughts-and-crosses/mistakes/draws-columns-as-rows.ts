import type { Printer } from "#lib/engines/io.ts";
import type { Board } from "#lib/engines/noughts-and-crosses/index.ts";

export function draw_board(board: Board, io: Printer): void {
  io.print("         -----------");
  for (let i = 0; i < 3; i++) {
    // Wrong: this picks out column i, not row i.
    const squares = [board[0][i], board[1][i], board[2][i]];
    io.print(`        | ${squares.join(" | ")} |`);
    io.print("         -----------");
  }
}
