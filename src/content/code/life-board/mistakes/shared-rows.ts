import type { Board } from "#lib/engines/life-board/index.ts";

export function Create2DArray(
  firstDimensionLength: number,
  secondDimensionLength: number,
): Board {
  const row = new Array(secondDimensionLength).fill(0);
  // Wrong: this repeats one array. It does not copy it.
  return new Array(firstDimensionLength).fill(row);
}
