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

function final_score(board: Board): number | null {
  if (check_for_win(board, "O")) {
    return 1;
  }
  if (check_for_win(board, "X")) {
    return -1;
  }
  return check_for_draw(board) ? 0 : null;
}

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
    // Wrong: this is true from the start, so the loop ends after its first move.
    if (alpha <= beta) {
      break;
    }
  }
  return mark === "O" ? alpha : beta;
}

export function choose_computer_move(board: Board): Square {
  const squares = free_squares(board);
  const scores: number[] = [];
  for (const [row, col] of squares) {
    board[row][col] = "O";
    scores.push(alpha_beta(board, "X"));
    board[row][col] = " ";
  }
  return squares[scores.indexOf(Math.max(...scores))];
}
