import type { Printer } from "#lib/engines/io.ts";
import type { Board } from "#lib/engines/noughts-and-crosses/index.ts";

export function welcome(board: Board, io: Printer): void {
  io.print('Welcome to the "Unbeatable Noughts and Crosses" game.');
  io.print("The board layout is show below:");
  // Wrong: this prints some text. It does not call draw_board.
  io.print("draw_board(board)");
  io.print(
    "When prompted, enter the number corresponding to the square you want.",
  );
}
