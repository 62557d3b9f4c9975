import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { InitializeBoard as changesTheNameOnly } from "#content/code/life-board/mistakes/changes-the-name-only.ts";
import { InitializeBoard as fixedSize } from "#content/code/life-board/mistakes/fixed-size.ts";
import { InitializeBoard as squareLoops } from "#content/code/life-board/mistakes/square-loops.ts";
import {
  Create2DArray,
  InitializeBoard,
} from "#lib/engines/life-board/index.ts";

export const example = defineExample({
  solution: InitializeBoard,
  mistakes: {
    "A fixed size": fixedSize,
    "Loops for a square": squareLoops,
    "Changing the variable": changesTheNameOnly,
  },
  fields: {
    rows: { kind: "number", label: "Rows", min: 1, max: 20 },
    cols: { kind: "number", label: "Columns", min: 1, max: 20 },
  },
  cases: [
    {
      label: "2 by 4",
      input: { rows: "2", cols: "4" },
      expected: lines("['D', 'D', 'D', 'D']", "['D', 'D', 'D', 'D']"),
    },
    {
      label: "2 by 2",
      input: { rows: "2", cols: "2" },
      expected: lines("['D', 'D']", "['D', 'D']"),
    },
  ],
  run(fn, { rows, cols }, io) {
    const board = Create2DArray(Number(rows), Number(cols));
    fn(board);
    for (const row of board) io.print(asPython(row));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
