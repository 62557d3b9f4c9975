import {
  type Board,
  boardText,
  free_squares,
  markToMove,
  outcome,
  withMove,
} from "../../engines/noughts-and-crosses/index.ts";

const known = new Map<string, boolean>();

/** Whether X wins from here with best play. Each position is worked out once. */
export function isLost(board: Board): boolean {
  const key = boardText(board);
  const lost = known.get(key) ?? search(board);
  known.set(key, lost);
  return lost;
}

function search(board: Board): boolean {
  const end = outcome(board);
  if (end) return end === "X";
  const mark = markToMove(board);
  const next = free_squares(board).map((square) =>
    withMove(board, square, mark),
  );
  return mark === "X" ? next.some(isLost) : next.every(isLost);
}
