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
    if (["1", "2", "3", "4", "5", "6", "7", "8", "9"].includes(answer)) {
      // Wrong: nothing looks at what is on the square.
      return [Math.floor((Number(answer) - 1) / 3), (Number(answer) - 1) % 3];
    }
    io.print("Please enter a number from 1 to 9.");
  }
}
