import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { explore } from "#content/primer/primer.ts";

export const example = defineExample({
  solution: explore,
  fields: {
    row: { kind: "number", label: "row", min: 0, max: 1 },
    col: { kind: "number", label: "col", min: 0, max: 2 },
  },
  cases: [
    {
      label: "Row 1, column 2",
      input: { row: "1", col: "2" },
      expected: lines("rows: 2", "columns: 3", "found: f", "a b c", "d e X"),
    },
    {
      label: "Row 0, column 1",
      input: { row: "0", col: "1" },
      expected: lines("rows: 2", "columns: 3", "found: b", "a X c", "d e f"),
    },
  ],
  run: (fn, { row, col }, io) => fn(Number(row), Number(col), io),
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
