import {
  type Board,
  check_for_draw,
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

export function minimax(board: Board, mark: string, depth = 0): number {
  // Wrong: a full board may hold a win, so this test must come after the other two.
  if (check_for_draw(board)) {
    // Wrong: a full board may hold a win, and that has not been ruled out yet.
    return 0;
  }
  if (check_for_win(board, "O")) {
    return 10 - depth;
  }
  if (check_for_win(board, "X")) {
    return depth - 10;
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
