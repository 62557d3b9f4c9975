import type { Board, Square } from "./board.ts";
import { free_squares } from "./computer.ts";
import { withMove } from "./positions.ts";
import { check_for_win } from "./rules.ts";

/** The free squares where this mark would complete a line. */
export function winningSquares(board: Board, mark: string): Square[] {
  return free_squares(board).filter((square) =>
    check_for_win(withMove(board, square, mark), mark),
  );
}

export function randomMove(board: Board): Square {
  const free = free_squares(board);
  return free[Math.floor(Math.random() * free.length)];
}

export function winAndBlockMove(board: Board): Square {
  return [
    ...winningSquares(board, "O"),
    ...winningSquares(board, "X"),
    ...free_squares(board),
  ][0];
}
