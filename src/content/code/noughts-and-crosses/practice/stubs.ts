import type { Board } from "#lib/engines/noughts-and-crosses/index.ts";

export function minimax(board: Board, mark: string, depth = 0): number {
  // Score the position for O, if mark moves next and both play perfectly.
  // A win for O is 10 - depth, a win for X is depth - 10, and a draw is 0.
  return 0;
}

export function alpha_beta(
  board: Board,
  mark: string,
  alpha = -Infinity,
  beta = Infinity,
): number {
  // Return 1 if O will win, -1 if X will, and 0 for a draw.
  // Stop trying moves as soon as the rest cannot matter.
  return 0;
}

export function wins_any_size(board: Board, mark: string): boolean {
  // Return true if mark fills a whole row, column or long diagonal.
  // The board is square, and may be of any size.
  return false;
}
