import type { Keyboard, Printer } from "#lib/engines/io.ts";
import {
  type Board,
  check_for_draw,
  check_for_win,
  choose_computer_move,
  draw_board,
  get_player_move,
  initialise_board,
} from "#lib/engines/noughts-and-crosses/index.ts";

export async function play_game(
  board: Board,
  io: Printer & Keyboard,
): Promise<number> {
  initialise_board(board);
  draw_board(board, io);
  while (true) {
    let [row, col] = await get_player_move(board, io);
    board[row][col] = "X";
    draw_board(board, io);
    // Wrong: this comes first, but a full board may have been won.
    if (check_for_draw(board)) {
      break;
    }
    // Wrong: this comes too late to see a win on the ninth move.
    if (check_for_win(board, "X")) {
      io.print("You win!");
      return 1;
    }

    [row, col] = choose_computer_move(board);
    board[row][col] = "O";
    io.print(`The computer chooses square ${3 * row + col + 1}.`);
    draw_board(board, io);
    if (check_for_win(board, "O")) {
      io.print("The computer wins.");
      return -1;
    }
    if (check_for_draw(board)) {
      break;
    }
  }
  io.print("It's a draw.");
  return 0;
}
