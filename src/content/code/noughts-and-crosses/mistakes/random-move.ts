import type { Board, Square } from "#lib/engines/noughts-and-crosses/index.ts";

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
  // Wrong: legal, but it never looks at who is about to win.
  return squares[Math.floor(Math.random() * squares.length)];
}
