import type { Board } from "#lib/engines/noughts-and-crosses/index.ts";

export function check_for_win(board: Board, mark: string): boolean {
  const allMark = (a: string, b: string, c: string): boolean =>
    a === mark && b === mark && c === mark;

  for (let i = 0; i < 3; i++) {
    if (allMark(board[i][0], board[i][1], board[i][2])) {
      return true; // row i
    }
    if (allMark(board[0][i], board[1][i], board[2][i])) {
      return true; // column i
    }
  }
  if (allMark(board[0][0], board[1][1], board[2][2])) {
    return true;
  }
  // Wrong: this repeats the first diagonal, from its other end.
  if (allMark(board[2][2], board[1][1], board[0][0])) {
    return true;
  }
  return false;
}
