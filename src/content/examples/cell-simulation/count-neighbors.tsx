import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { count_neighbors as countsItself } from "#content/code/cell-simulation/mistakes/counts-itself.ts";
import { count_neighbors as negativeWraps } from "#content/code/cell-simulation/mistakes/negative-wraps.ts";
import {
  count_neighbors,
  gridFrom,
} from "#lib/engines/cell-simulation/index.ts";

export const example = defineExample({
  solution: count_neighbors,
  mistakes: {
    "Counting the cell itself": countsItself,
    "-1 wraps round": negativeWraps,
  },
  fields: { grid: { kind: "cells", label: "The grid (click to change)" } },
  cases: [
    {
      label: "Three live cells",
      input: { grid: "O.../.O../...O" },
      expected: lines(
        "The count for every cell:",
        "1 2 1 0",
        "2 1 2 1",
        "1 1 2 0",
      ),
    },
    {
      label: "All alive",
      input: { grid: "OOOO/OOOO/OOOO" },
      expected: lines(
        "The count for every cell:",
        "3 5 5 3",
        "5 8 8 5",
        "3 5 5 3",
      ),
    },
  ],
  run(fn, { grid }, io) {
    const cells = gridFrom(grid.split("/"));
    io.print("The count for every cell:");
    for (const [row, states] of cells.entries())
      io.print(states.map((_, col) => fn(cells, row, col)).join(" "));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
