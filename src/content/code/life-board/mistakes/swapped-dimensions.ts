import type { Board } from "#lib/engines/life-board/index.ts";

export function Create2DArray(
  firstDimensionLength: number,
  secondDimensionLength: number,
): Board {
  const array: Board = [];
  // Wrong: the number of rows is the first length.
  for (let i = 0; i < secondDimensionLength; i++) {
    // Wrong: the length of a row is the second length.
    const row = new Array(firstDimensionLength).fill(0);
    array.push(row);
  }
  return array;
}
