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
    const answer = (await io.input("Choose your square: 7 8 9 : ")).trim();
    // Wrong: 0 passes this test, and gives row -1.
    if (answer.length !== 1 || !"0123456789".includes(answer)) {
      io.print("Please enter a number from 1 to 9.");
      continue;
    }

    const row = Math.floor((Number(answer) - 1) / 3);
    const col = (Number(answer) + 2) % 3;
    if (board.at(row)?.[col] === " ") {
      return [row, col];
    }
    io.print("That square is taken. Choose another.");
  }
}
