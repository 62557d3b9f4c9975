import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { next_state as bornWithTwo } from "#content/code/cell-simulation/mistakes/born-with-two.ts";
import { next_state as forgetsSurvivors } from "#content/code/cell-simulation/mistakes/forgets-survivors.ts";
import { ALIVE, DEAD, next_state } from "#lib/engines/cell-simulation/index.ts";

export const example = defineExample({
  solution: next_state,
  mistakes: {
    "Born with two": bornWithTwo,
    "Forgetting the survivors": forgetsSurvivors,
  },
  fields: {
    state: {
      kind: "choice",
      label: "The cell is now",
      choices: ["ALIVE", "DEAD"],
    },
  },
  cases: [
    {
      label: "A live cell",
      input: { state: "ALIVE" },
      expected: lines(
        "Live neighbours: 0 1 2 3 4 5 6 7 8",
        "Next state:      0 0 1 1 0 0 0 0 0",
      ),
    },
    {
      label: "A dead cell",
      input: { state: "DEAD" },
      expected: lines(
        "Live neighbours: 0 1 2 3 4 5 6 7 8",
        "Next state:      0 0 0 1 0 0 0 0 0",
      ),
    },
  ],
  run(fn, { state }, io) {
    const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    const next = counts.map((count) =>
      fn(state === "ALIVE" ? ALIVE : DEAD, count),
    );
    io.print(`Live neighbours: ${counts.join(" ")}`);
    io.print(`Next state:      ${next.join(" ")}`);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
