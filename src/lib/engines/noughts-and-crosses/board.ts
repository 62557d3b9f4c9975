import type { Printer } from "../io.ts";

/** Three rows of three squares. A square holds "X", "O" or " ". */
export type Board = string[][];

/** A row and a column, each counted from 0. */
export type Square = [row: number, col: number];

/** Print the board inside its frame. */
export function draw_board(board: Board, io: Printer): void {
  const rule = "         -----------";
  io.print(rule);
  for (const row of board) {
    io.print(`        | ${row.join(" | ")} |`);
    io.print(rule);
  }
}

/** Greet the player and show how the squares are numbered. */
export function welcome(board: Board, io: Printer): void {
  io.print('Welcome to the "Unbeatable Noughts and Crosses" game.');
  io.print("The board layout is show below:");
  draw_board(board, io);
  io.print(
    "When prompted, enter the number corresponding to the square you want.",
  );
}

/** Empty every square of the board, and return that same board. */
export function initialise_board(board: Board): Board {
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      board[row][col] = " ";
    }
  }
  return board;
}
