import { type Board, MARK_DEAD } from "#lib/engines/life-board/index.ts";

export function InitializeBoard(board: Board): void {
  for (let row = 0; row < board.length; row++) {
    // Wrong: board.length counts rows, not columns.
    for (let col = 0; col < board.length; col++) {
      board[row][col] = MARK_DEAD;
    }
  }
}
