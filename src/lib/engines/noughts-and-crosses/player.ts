import type { Keyboard, Printer } from "../io.ts";
import type { Board, Square } from "./board.ts";

/** Ask until the player names a free square. Return its row and column. */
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
    if (board[row][col] === " ") {
      return [row, col];
    }
    io.print("That square is taken. Choose another.");
  }
}

/** Ask until the player picks "1", "2", "3" or "q". Return the choice. */
export async function menu(io: Printer & Keyboard): Promise<string> {
  io.print();
  io.print("Enter one of the following options:");
  io.print("        1 - Play the game");
  io.print("        2 - Save your score in the leaderboard");
  io.print("        3 - Load and display the leaderboard");
  io.print("        q - End the program");
  while (true) {
    const choice = (await io.input("1, 2, 3 or q? ")).trim().toLowerCase();
    if (["1", "2", "3", "q"].includes(choice)) {
      return choice;
    }
    io.print("That is not one of the options.");
  }
}
