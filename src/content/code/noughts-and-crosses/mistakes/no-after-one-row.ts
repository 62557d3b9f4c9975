import type { Board } from "#lib/engines/noughts-and-crosses/index.ts";

export function check_for_win(board: Board, mark: string): boolean {
  const allMark = (a: string, b: string, c: string): boolean =>
    a === mark && b === mark && c === mark;

  if (allMark(board[0][0], board[1][1], board[2][2])) {
    return true; // the diagonal from the top left
  }
  if (allMark(board[0][2], board[1][1], board[2][0])) {
    return true; // the diagonal from the top right
  }
  for (let i = 0; i < 3; i++) {
    if (allMark(board[i][0], board[i][1], board[i][2])) {
      return true; // row i
    }
    if (allMark(board[0][i], board[1][i], board[2][i])) {
      return true; // column i
    }
    // Wrong: this is inside the loop, so i never gets past 0.
    return false;
  }
  return false;
}
