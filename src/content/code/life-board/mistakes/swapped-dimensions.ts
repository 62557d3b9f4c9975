import type { Board } from "#lib/engines/life-board/index.ts";

export function Create2DArray(
  firstDimensionLength: number,
  secondDimensionLength: number,
): Board {
  const array: Board = [];
  // Wrong: the first length is the number of rows.
  for (let i = 0; i < secondDimensionLength; i++) {
    array.push(new Array(firstDimensionLength).fill(0));
  }
  return array;
}
