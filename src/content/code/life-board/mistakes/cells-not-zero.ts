import type { Board } from "#lib/engines/life-board/index.ts";

export function Create2DArray(
  firstDimensionLength: number,
  secondDimensionLength: number,
): Board {
  const array: Board = [];
  for (let i = 0; i < firstDimensionLength; i++) {
    // Wrong: this is the text "0", not the number.
    const row = new Array(secondDimensionLength).fill("0");
    array.push(row);
  }
  return array;
}
