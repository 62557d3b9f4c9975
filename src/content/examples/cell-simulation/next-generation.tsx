import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { next_generation as skipsBorder } from "#content/code/cell-simulation/mistakes/skips-border.ts";
import { next_generation as updatesInPlace } from "#content/code/cell-simulation/mistakes/updates-in-place.ts";
import {
  gridFrom,
  gridText,
  next_generation,
} from "#lib/engines/cell-simulation/index.ts";

export const example = defineExample({
  solution: next_generation,
  mistakes: {
    "Updating in place": updatesInPlace,
    "Skipping the border": skipsBorder,
  },
  fields: {
    grid: { kind: "cells", label: "The grid (click to change)" },
    generations: { kind: "number", label: "Generations", min: 1, max: 100 },
  },
  cases: [
    {
      label: "A blinker",
      input: { grid: "....../....../.OOO../....../......", generations: "1" },
      expected: lines(
        ". . . . . .",
        ". . O . . .",
        ". . O . . .",
        ". . O . . .",
        ". . . . . .",
      ),
    },
    {
      label: "On the top edge",
      input: { grid: ".OOO../....../....../....../......", generations: "1" },
      expected: lines(
        ". . O . . .",
        ". . O . . .",
        ". . . . . .",
        ". . . . . .",
        ". . . . . .",
      ),
    },
    {
      label: "A glider",
      input: { grid: ".O..../..O.../OOO.../....../......", generations: "4" },
      expected: lines(
        ". . . . . .",
        ". . O . . .",
        ". . . O . .",
        ". O O O . .",
        ". . . . . .",
      ),
    },
  ],
  run(fn, { grid, generations }, io) {
    let cells = gridFrom(grid.split("/"));
    for (let i = 0; i < Number(generations); i++) cells = fn(cells);
    for (const row of gridText(cells)) io.print([...row].join(" "));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
