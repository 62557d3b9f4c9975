import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { DisplayBoard as fixedLabel } from "#content/code/life-board/mistakes/fixed-label.ts";
import { DisplayBoard as noGrid } from "#content/code/life-board/mistakes/no-grid.ts";
import { DisplayBoard as squareDisplay } from "#content/code/life-board/mistakes/square-display.ts";
import { DisplayBoard } from "#lib/engines/life-board/index.ts";

export const example = defineExample({
  solution: DisplayBoard,
  mistakes: {
    "A fixed label": fixedLabel,
    "Assuming a square": squareDisplay,
    "No grid lines": noGrid,
  },
  fields: {
    board: { kind: "lines", label: "The board, one row a line" },
    label: { kind: "number", label: "Generation", min: 0, max: 9999 },
  },
  cases: [
    {
      label: "2 by 4",
      input: { board: "DLDD\nDDDL", label: "12" },
      expected: lines(
        "+------------------------------+",
        "| GENERATION # 12              |",
        "+------------------------------+",
        " D | L | D | D",
        "---+---+---+---",
        " D | D | D | L",
      ),
    },
    {
      label: "One cell",
      input: { board: "L", label: "0" },
      expected: lines(
        "+------------------------------+",
        "| GENERATION # 0               |",
        "+------------------------------+",
        " L",
      ),
    },
  ],
  run(fn, { board, label }, io) {
    const rows = board.trim().split("\n");
    fn(
      rows.map((row) => row.match(/\S/gu) ?? []),
      Number(label),
      io,
    );
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
