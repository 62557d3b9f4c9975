import { type Board, MARK_DEAD } from "#lib/engines/life-board/index.ts";

export function InitializeBoard(board: Board): void {
  for (const row of board) {
    for (let cell of row) {
      // Wrong: this changes the variable, not the board.
      cell = MARK_DEAD;
    }
  }
}
