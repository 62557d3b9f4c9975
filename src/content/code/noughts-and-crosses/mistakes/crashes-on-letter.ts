import type { Keyboard, Printer } from "#lib/engines/io.ts";
import type { Board, Square } from "#lib/engines/noughts-and-crosses/index.ts";

export async function get_player_move(
  board: Board,
  io: Printer & Keyboard,
): Promise<Square> {
  while (true) {
    io.print();
    io.print("                    1 2 3");
    io.print("                    4 5 6");
    const answer = await io.input("Choose your square: 7 8 9 : ");
    const number = Number(answer);
    // Wrong: a letter gives NaN, which is neither below 1 nor above 9.
    if (number < 1 || number > 9) {
      io.print("Please enter a number from 1 to 9.");
      continue;
    }
    const row = Math.floor((number - 1) / 3);
    const col = (number - 1) % 3;
    if (board[row][col] === " ") {
      return [row, col];
    }
  }
}
