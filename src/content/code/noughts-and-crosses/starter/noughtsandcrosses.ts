import type { Files, Io, Keyboard, Printer } from "#lib/engines/io.ts";
import type {
  Board,
  Leaders,
  Square,
} from "#lib/engines/noughts-and-crosses/index.ts";

export function draw_board(board: Board, io: Printer): void {
  // Use io.print to draw the board.
}

export function welcome(board: Board, io: Printer): void {
  // Print the welcome message, and show the board with draw_board.
}

export function initialise_board(board: Board): Board {
  // Put one space in every square.
  return board;
}

export async function get_player_move(
  board: Board,
  io: Printer & Keyboard,
): Promise<Square> {
  // Ask with "await io.input(prompt)" until a free square is named.
  return [-1, -1];
}

export function choose_computer_move(board: Board): Square {
  // Return the row and column where O should go.
  return [-1, -1];
}

export function check_for_win(board: Board, mark: string): boolean {
  // Return true if mark has three in a line.
  return false;
}

export function check_for_draw(board: Board): boolean {
  // Return true if every square is taken.
  return true;
}

export async function play_game(
  board: Board,
  io: Printer & Keyboard,
): Promise<number> {
  // Clear the board and take turns, drawing it after every move.
  // Return 1 if X wins, -1 if O wins and 0 for a draw.
  return 0;
}

export async function menu(io: Printer & Keyboard): Promise<string> {
  // Show the options, and return "1", "2", "3" or "q".
  return "";
}

export function load_scores(io: Printer & Files): Leaders {
  // Read leaderboard.txt with io.exists and io.readFile.
  throw new Error("load_scores is not written yet");
}

export async function save_score(score: number, io: Io): Promise<void> {
  // Ask for a name, and add the score to leaderboard.txt with io.writeFile.
}

export function display_leaderboard(leaders: Leaders, io: Printer): void {
  // Print every name with its score.
}
