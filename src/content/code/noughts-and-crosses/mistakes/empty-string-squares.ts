import type { Board } from "#lib/engines/noughts-and-crosses/index.ts";

export function initialise_board(board: Board): Board {
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      // Wrong: there is no space between these quotes.
      board[row][col] = "";
    }
  }
  return board;
}
