import type { Io, Keyboard, Printer } from "../io.ts";
import { type Board, draw_board, initialise_board, welcome } from "./board.ts";
import { choose_computer_move } from "./computer.ts";
import { display_leaderboard, load_scores, save_score } from "./leaderboard.ts";
import { get_player_move, menu } from "./player.ts";
import { check_for_draw, check_for_win } from "./rules.ts";

/** Play one game. Return 1 if X wins, -1 if O wins and 0 for a draw. */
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
    // Win before draw: the ninth move can fill the board and win.
    if (check_for_win(board, "X")) {
      io.print("You win!");
      return 1;
    }
    if (check_for_draw(board)) {
      break;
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

/** The brief's driver, play_game.py. */
export async function main(io: Io): Promise<void> {
  const board = [
    ["1", "2", "3"],
    ["4", "5", "6"],
    ["7", "8", "9"],
  ];
  welcome(board, io);
  let total_score = 0;
  while (true) {
    const choice = await menu(io);
    if (choice === "1") {
      const score = await play_game(board, io);
      total_score += score;
      io.print(`Your current score is: ${total_score}`);
    }
    if (choice === "2") {
      await save_score(total_score, io);
    }
    if (choice === "3") {
      const leader_board = load_scores(io);
      display_leaderboard(leader_board, io);
    }
    if (choice === "q") {
      io.print(
        'Thank you for playing the "Unbeatable Noughts and Crosses" game.',
      );
      io.print("Good bye");
      return;
    }
  }
}
