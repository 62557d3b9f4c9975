import type { Board } from "./board.ts";
import { free_squares } from "./computer.ts";
import { check_for_draw, check_for_win } from "./rules.ts";

/** Return 1 if O has won, -1 if X has, 0 for a draw, and null to play on. */
export function final_score(board: Board): number | null {
  if (check_for_win(board, "O")) {
    return 1;
  }
  if (check_for_win(board, "X")) {
    return -1;
  }
  return check_for_draw(board) ? 0 : null;
}

/** Minimax that stops as soon as a move cannot matter. */
export function alpha_beta(
  board: Board,
  mark: string,
  alpha = -Infinity,
  beta = Infinity,
): number {
  const score = final_score(board);
  if (score !== null) {
    return score;
  }

  for (const [row, col] of free_squares(board)) {
    board[row][col] = mark;
    if (mark === "O") {
      alpha = Math.max(alpha, alpha_beta(board, "X", alpha, beta));
    } else {
      beta = Math.min(beta, alpha_beta(board, "O", alpha, beta));
    }
    board[row][col] = " ";
    if (alpha >= beta) {
      break; // The other side would never let the game come here.
    }
  }
  return mark === "O" ? alpha : beta;
}

/** Minimax that scores each position once, and keeps the answer in memo. */
export function memo_minimax(
  board: Board,
  mark: string,
  memo: Map<string, number>,
): number {
  const key = board.flat().join("") + mark;
  if (!memo.has(key)) {
    let score = final_score(board);
    if (score === null) {
      const scores: number[] = [];
      for (const [row, col] of free_squares(board)) {
        board[row][col] = mark;
        scores.push(memo_minimax(board, mark === "O" ? "X" : "O", memo));
        board[row][col] = " ";
      }
      score = mark === "O" ? Math.max(...scores) : Math.min(...scores);
    }
    memo.set(key, score);
  }
  return memo.get(key) as number;
}
