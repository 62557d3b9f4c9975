import type { JSX } from "preact";
import SideBySide from "#components/sketches/cell-simulation/side-by-side.tsx";
import { count_neighbors as wrapping } from "#content/code/cell-simulation/mistakes/negative-wraps.ts";
import { next_generation as inPlace } from "#content/code/cell-simulation/mistakes/updates-in-place.ts";
import { type Grid, next_state } from "#lib/engines/cell-simulation/index.ts";

function wrapsRound(grid: Grid): Grid {
  return grid.map((cells, row) =>
    cells.map((state, col) => next_state(state, wrapping(grid, row, col))),
  );
}

export default function WrongRules(): JSX.Element {
  return (
    <SideBySide
      mistakes={{ "Updating in place": inPlace, "-1 wraps round": wrapsRound }}
    />
  );
}
