import type { Keyboard, Printer } from "#lib/engines/io.ts";
import type { Board, Square } from "#lib/engines/noughts-and-crosses/index.ts";

export async function get_player_move(
  board: Board,
  io: Printer & Keyboard,
): Promise<Square> {
  const squares = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
  while (true) {
    io.print();
    io.print("                    1 2 3");
    io.print("                    4 5 6");
    const answer = (await io.input("Choose your square: 7 8 9 : ")).trim();
    if (!squares.includes(answer)) {
      io.print("Please enter a number from 1 to 9.");
      continue;
    }

    const row = Math.floor((Number(answer) - 1) / 3);
    const col = (Number(answer) - 1) % 3;
    // Wrong: a square that holds an O passes this test.
    if (board[row][col] !== "X") {
      return [row, col];
    }
    io.print("That square is taken. Choose another.");
  }
}
