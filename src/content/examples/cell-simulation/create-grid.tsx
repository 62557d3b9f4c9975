import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { create_grid as densityBackwards } from "#content/code/cell-simulation/mistakes/density-backwards.ts";
import { create_grid as sharedRows } from "#content/code/cell-simulation/mistakes/shared-rows.ts";
import { create_grid } from "#lib/engines/cell-simulation/index.ts";

export const example = defineExample({
  solution: create_grid,
  mistakes: {
    "Shared rows": sharedRows,
    "The density backwards": densityBackwards,
  },
  fields: {
    rows: { kind: "number", label: "Rows", min: 1, max: 20 },
    cols: { kind: "number", label: "Columns", min: 1, max: 20 },
    density: { kind: "number", label: "Density", min: 0, max: 1, step: 0.1 },
  },
  cases: [
    {
      label: "Density 1",
      input: { rows: "2", cols: "4", density: "1" },
      expected: lines("[1, 1, 1, 1]", "[1, 1, 1, 1]"),
    },
    {
      label: "Density 0",
      input: { rows: "2", cols: "4", density: "0" },
      expected: lines("[0, 0, 0, 0]", "[0, 0, 0, 0]"),
    },
    { label: "Density 0.3", input: { rows: "5", cols: "10", density: "0.3" } },
  ],
  run(fn, { rows, cols, density }, io) {
    for (const row of fn(Number(rows), Number(cols), Number(density)))
      io.print(asPython(row));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
