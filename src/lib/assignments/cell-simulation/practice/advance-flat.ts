import {
  advance,
  type Grid,
  gridFrom,
} from "../../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import { type Check, check, rubricFunction } from "../../../judge/check.ts";
import { reaches } from "../../../judge/outline.ts";
import { fail, PASS, type Verdict } from "../../../judge/verdict.ts";
import { sizes } from "../../new-board.ts";
import { A_GENERATION } from "../budgets.ts";
import { type Conventions, USUAL } from "../conventions.ts";
import { soup } from "../exhibits.ts";
import { newGrid } from "./new-grid.ts";

const BLINKER = gridFrom([".....", ".....", ".OOO.", ".....", "....."]);

async function judgeOwnWork(t: Attempt): Promise<Verdict> {
  const slow = ["next_generation", "count_neighbors"].find((other) =>
    reaches(t.outline, t.name, other),
  );
  return slow
    ? fail(
        `It calls ${slow}, which is the slow code that it is meant to replace. Copy the cells into one flat list, and add up the eight neighbours there.`,
        undefined,
        { on: await t.call({ args: [BLINKER, 1] }, A_GENERATION) },
      )
    : PASS;
}

function advances(
  title: string,
  after: string,
  advice: string,
  runs: () => [grid: Grid, generations: number][],
): Check<Conventions> {
  const cases = (): ReturnType<typeof newGrid>[] =>
    runs().map(([grid, generations]) =>
      // The lesson counts cells by adding them, so they are always 1 and 0.
      newGrid(
        {
          call: `advance_flat(grid, ${generations})`,
          grid,
          moreArgs: [generations],
          expected: advance(grid, generations),
          advice,
        },
        USUAL,
      ),
    );
  return check(title, 1, {
    after,
    judge: (t) => t.firstFailure(cases(), A_GENERATION),
  });
}

export default rubricFunction<Conventions>("advance_flat", {
  uses: ["create_grid", "next_state"],
  checks: {
    "own-work": check("Counts the neighbours itself", 1, {
      judge: judgeOwnWork,
    }),
    rules: advances(
      "Gives the same grid as next_generation",
      "own-work",
      "The cell above is one whole row back in the flat list. Read from one list, and write to another.",
      () => [
        [BLINKER, 1],
        [soup(8, 8, 3, 2), 1],
      ],
    ),
    edges: advances(
      "Is right at the edges, on a grid of any size",
      "rules",
      "In a flat list, the end of one row touches the start of the next. A border of dead cells keeps them apart, so each row takes up two more places than it has cells.",
      () => [
        [gridFrom(["O..", "O..", "O.."]), 1],
        ...sizes("3x7 7x3 1x5 5x1 1x1 12x15").map((size): [Grid, number] => [
          soup(...size, 6),
          1,
        ]),
      ],
    ),
    generations: advances(
      "Goes on for as many generations as it is asked",
      "edges",
      "After each generation, swap the two lists, and keep the border dead.",
      () => [
        [BLINKER, 2],
        [BLINKER, 0],
        [soup(6, 7, 5), 3],
        [soup(12, 15, 4), 8],
      ],
    ),
  },
});
