import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import {
  advance,
  gridFrom,
  gridText,
} from "#lib/engines/cell-simulation/index.ts";

export const example = defineExample({
  solution: advance,
  fields: {
    grid: { kind: "cells", label: "The grid (click to change)" },
    generations: { kind: "number", label: "Generations", min: 0, max: 1000 },
  },
  cases: [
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
    for (const row of gridText(
      fn(gridFrom(grid.split("/")), Number(generations)),
    ))
      io.print([...row].join(" "));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
