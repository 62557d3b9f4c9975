import type { Keyboard, Printer } from "#lib/engines/io.ts";
import type { Board, Square } from "#lib/engines/noughts-and-crosses/index.ts";

/** Turn text into a whole number. Any other text is an error. */
function whole_number(text: string): number {
  if (text === "" || !Number.isInteger(Number(text))) {
    throw new Error(`"${text}" is not a whole number`);
  }
  return Number(text);
}

export async function get_player_move(
  board: Board,
  io: Printer & Keyboard,
): Promise<Square> {
  while (true) {
    io.print();
    io.print("                    1 2 3");
    io.print("                    4 5 6");
    const answer = (await io.input("Choose your square: 7 8 9 : ")).trim();
    // Wrong: the answer is converted before it has been checked.
    const number = whole_number(answer);
    if (number < 1 || number > 9) {
      io.print("Please enter a number from 1 to 9.");
      continue;
    }

    const row = Math.floor((number - 1) / 3);
    const col = (number - 1) % 3;
    if (board[row][col] === " ") {
      return [row, col];
    }
    io.print("That square is taken. Choose another.");
  }
}
