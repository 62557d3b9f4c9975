import {
  type Board,
  check_for_win,
  type Square,
} from "#lib/engines/noughts-and-crosses/index.ts";

function free_squares(board: Board): Square[] {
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

export function choose_computer_move(board: Board): Square {
  const squares = free_squares(board);
  // First try to win, then to block.
  for (const mark of ["O", "X"]) {
    for (const [row, col] of squares) {
      board[row][col] = mark;
      const wins = check_for_win(board, mark);
      board[row][col] = " ";
      if (wins) {
        return [row, col];
      }
    }
  }
  // Wrong: this move may let X make two threats at once.
  return squares[0];
}
