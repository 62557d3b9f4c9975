import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { draw_grid as swapsXAndY } from "#content/code/cell-simulation/mistakes/swaps-x-and-y.ts";
import {
  type Canvas,
  draw_grid,
  gridFrom,
} from "#lib/engines/cell-simulation/index.ts";

export const example = defineExample({
  solution: draw_grid,
  mistakes: {
    "x and y swapped": swapsXAndY,
  },
  fields: { grid: { kind: "cells", label: "The grid (click to change)" } },
  cases: [
    {
      label: "2 by 3",
      input: { grid: "..O/O.." },
      expected: lines(
        "clear the canvas",
        "oval (0, 0) to (25, 25), black",
        "oval (25, 0) to (50, 25), black",
        "oval (50, 0) to (75, 25), yellow",
        "oval (0, 25) to (25, 50), yellow",
        "oval (25, 25) to (50, 50), black",
        "oval (50, 25) to (75, 50), black",
      ),
    },
  ],
  run(fn, { grid }, io) {
    const canvas: Canvas = {
      clear: () => io.print("clear the canvas"),
      oval: (x1, y1, x2, y2, fill) =>
        io.print(`oval (${x1}, ${y1}) to (${x2}, ${y2}), ${fill}`),
    };
    fn(canvas, gridFrom(grid.split("/")));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
