import type { Board } from "#lib/engines/noughts-and-crosses/index.ts";

export function check_for_draw(board: Board): boolean {
  for (const row of board) {
    if (row.includes(" ")) {
      return false;
    }
    // Wrong: this is inside the loop, so it answers after one row.
    return true;
  }
  return true;
}
