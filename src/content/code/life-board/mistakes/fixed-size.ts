import {
  type Board,
  MARK_DEAD,
  NUM_COLS,
  NUM_ROWS,
} from "#lib/engines/life-board/index.ts";

export function InitializeBoard(board: Board): void {
  // Wrong: not every board has NUM_ROWS rows.
  for (let row = 0; row < NUM_ROWS; row++) {
    // Wrong: not every board has NUM_COLS columns.
    for (let col = 0; col < NUM_COLS; col++) {
      board[row][col] = MARK_DEAD;
    }
  }
}
