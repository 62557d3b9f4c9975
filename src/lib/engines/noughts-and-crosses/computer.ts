import type { Board, Square } from "./board.ts";
import { check_for_draw, check_for_win } from "./rules.ts";

/** Return the row and column of every empty square. */
export function free_squares(board: Board): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      if (board[row][col] === " ") {
        squares.push([row, col]);
      }
    }
  }
  return squares;
}

/**
 * Score the position for O, if mark moves next and both play perfectly.
 * Above 0, O wins. Below 0, X wins. Further from 0 means sooner.
 */
export function minimax(board: Board, mark: string, depth = 0): number {
  if (check_for_win(board, "O")) {
    return 10 - depth;
  }
  if (check_for_win(board, "X")) {
    return depth - 10;
  }
  if (check_for_draw(board)) {
    return 0;
  }

  const other = mark === "O" ? "X" : "O";
  const scores: number[] = [];
  for (const [row, col] of free_squares(board)) {
    board[row][col] = mark; // Try the move,
    scores.push(minimax(board, other, depth + 1)); // see where it leads,
    board[row][col] = " "; // and take it back.
  }
  return mark === "O" ? Math.max(...scores) : Math.min(...scores);
}

/** Return the row and column of O's best move. The board is not changed. */
export function choose_computer_move(board: Board): Square {
  const squares = free_squares(board);
  const scores: number[] = [];
  for (const [row, col] of squares) {
    board[row][col] = "O";
    scores.push(minimax(board, "X", 1));
    board[row][col] = " ";
  }
  return squares[scores.indexOf(Math.max(...scores))];
}
