/** How X is played against a learner's own computer. */

import {
  type Board,
  free_squares,
  minimax,
  type Square,
  withMove,
} from "../../engines/noughts-and-crosses/index.ts";

function perfect(board: Board): Square {
  const free = free_squares(board);
  if (free.length === 9) return [1, 1];
  const scores = free.map((square) =>
    minimax(withMove(board, square, "X"), "O"),
  );
  return free[scores.indexOf(Math.min(...scores))];
}

export const PLAYERS = {
  "first free square": (board: Board): Square => free_squares(board)[0],
  perfect,
  "last free square": (board: Board): Square =>
    free_squares(board).at(-1) as Square,
};

export type Player = keyof typeof PLAYERS;
