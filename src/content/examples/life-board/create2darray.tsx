import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { Create2DArray as cellsNotZero } from "#content/code/life-board/mistakes/cells-not-zero.ts";
import { Create2DArray as sharedRows } from "#content/code/life-board/mistakes/shared-rows.ts";
import { Create2DArray as swappedDimensions } from "#content/code/life-board/mistakes/swapped-dimensions.ts";
import { Create2DArray } from "#lib/engines/life-board/index.ts";

export const example = defineExample({
  solution: Create2DArray,
  mistakes: {
    "Shared rows": sharedRows,
    "Swapped dimensions": swappedDimensions,
    "Cells that are not 0": cellsNotZero,
  },
  fields: {
    rows: { kind: "number", label: "Rows", min: 1, max: 20 },
    cols: { kind: "number", label: "Columns", min: 1, max: 20 },
  },
  cases: [
    {
      label: "2 by 3",
      input: { rows: "2", cols: "3" },
      expected: lines(
        "[[0, 0, 0], [0, 0, 0]]",
        "After board[0][0] = 1:",
        "[[1, 0, 0], [0, 0, 0]]",
      ),
    },
    {
      label: "3 by 1",
      input: { rows: "3", cols: "1" },
      expected: lines(
        "[[0], [0], [0]]",
        "After board[0][0] = 1:",
        "[[1], [0], [0]]",
      ),
    },
  ],
  run(fn, { rows, cols }, io) {
    const board = fn(Number(rows), Number(cols));
    io.print(asPython(board));
    board[0][0] = 1;
    io.print("After board[0][0] = 1:");
    io.print(asPython(board));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
