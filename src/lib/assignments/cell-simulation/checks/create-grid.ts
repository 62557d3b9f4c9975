import {
  COLS,
  gridText,
  population,
  ROWS,
} from "../../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import type { Case } from "../../../judge/case.ts";
import { check, rubricFunction } from "../../../judge/check.ts";
import { show } from "../../../judge/values.ts";
import { fail, passed, type Verdict } from "../../../judge/verdict.ts";
import { newBoards, type Size } from "../../new-board.ts";
import { type Conventions, ourGrid } from "../conventions.ts";

/** Over six standard deviations on 1,200 cells, so no seed fails a right answer. */
const TOLERANCE = 0.09;

const { size, separateRows, returnsABoard } = newBoards(0.5);

function atDensity(
  t: Attempt<Conventions>,
  density: number,
  [rows, cols]: Size = [ROWS, COLS],
): Case {
  const exact = density % 1 === 0;
  return {
    args: [rows, cols, density],
    input: [`create_grid(${rows}, ${cols}, ${density})`],
    expected: `${exact ? "" : "About "}${density * rows * cols} live cells of ${rows * cols}.`,
    judge({ value, sharedRows }) {
      const grid = ourGrid(value, t.conventions) ?? [];
      if (grid.flat().includes(-1))
        return fail("Every cell must be ALIVE or DEAD.", show(value));
      // One row shown many times is too few cells to judge a probability by.
      if (sharedRows && !exact) return undefined;
      const error = Math.abs(population(grid) / grid.flat().length - density);
      if (!(error <= (exact ? 0 : TOLERANCE)))
        return fail(
          "The share of live cells does not follow density. Make a cell alive when a new random number is below it.",
          `${population(grid)} live cells.`,
        );
      return !exact && new Set(gridText(grid)).size < grid.length / 2
        ? fail(
            "The rows repeat. Draw a new random number for every cell.",
            show(value),
          )
        : undefined;
    },
  };
}

async function judgeDensity(t: Attempt<Conventions>): Promise<Verdict> {
  const empty = await t.decidedByLast([
    atDensity(t, 0, [2, 2]),
    atDensity(t, 0),
  ]);
  return passed(empty)
    ? t.firstFailure([1, 0.3, 0.75].map((share) => atDensity(t, share)))
    : empty;
}

export default rubricFunction<Conventions>("create_grid", {
  checks: {
    size: check("Has the rows and columns asked for", 3, { judge: size }),
    "separate-rows": check("Gives each row a list of its own", 3, {
      after: returnsABoard,
      judge: separateRows,
    }),
    density: check("Makes each cell alive with the given probability", 4, {
      after: returnsABoard,
      judge: judgeDensity,
    }),
  },
});
