export const INPUT_FILE = "A08S-GOLBoardInterfaceData.dat";
export const NUM_ROWS = 10;
export const NUM_COLS = 10;
export const MARK_LIVE = "L";
export const MARK_DEAD = "D";

/** A list of rows. A cell holds 0 at first, and a mark later. */
export type Board = (number | string)[][];

/** Return a new two-dimensional array with 0 in every cell. */
export function Create2DArray(
  firstDimensionLength: number,
  secondDimensionLength: number,
): Board {
  const array: Board = [];
  for (let i = 0; i < firstDimensionLength; i++) {
    // A new array on every pass, so that no two rows are shared.
    const row = new Array(secondDimensionLength).fill(0);
    array.push(row);
  }
  return array;
}

/** Mark every cell of the board as dead. */
export function InitializeBoard(board: Board): void {
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      board[row][col] = MARK_DEAD;
    }
  }
}
