import {
  COLS,
  gridText,
  population,
  ROWS,
} from "../../engines/cell-simulation/index.ts";
import { newBoards } from "../new-board.ts";
import type { Case } from "../trial.ts";
import { show } from "../values.ts";
import { fail, passed } from "../verdict.ts";
import { cellCheck, ourGrid, type Style } from "./style.ts";

/** Over six standard deviations on 1,200 cells, so no seed fails a right answer. */
const TOLERANCE = 0.09;

function atDensity(
  rows: number,
  cols: number,
  density: number,
  style: Style,
): Case {
  const exact = density % 1 === 0;
  return {
    call: { args: [rows, cols, density] },
    evidence: {
      input: [`create_grid(${rows}, ${cols}, ${density})`],
      expected: `${exact ? "" : "About "}${density * rows * cols} live cells of ${rows * cols}.`,
    },
    judge({ value, sharedRows }) {
      const grid = ourGrid(value, style) ?? [];
      if (grid.flat().includes(-1))
        return fail("Every cell must be ALIVE or DEAD.", {
          actual: show(value),
        });
      // One row shown many times is too few cells to judge a probability by.
      if (sharedRows && !exact) return undefined;
      const actual = `${population(grid)} live cells.`;
      if (
        !(
          Math.abs(population(grid) / grid.flat().length - density) <=
          (exact ? 0 : TOLERANCE)
        )
      ) {
        return fail(
          "The share of live cells does not follow density. Make a cell alive when a new random number is below it.",
          { actual },
        );
      }
      const repeats = !exact && new Set(gridText(grid)).size < grid.length / 2;
      return repeats
        ? fail("The rows repeat. Draw a new random number for every cell.", {
            actual: show(value),
          })
        : undefined;
    },
  };
}

export const createGrid = cellCheck({
  name: "create_grid",
  criteria: {
    size: { title: "Has the rows and columns asked for", marks: 3 },
    "separate-rows": { title: "Gives each row a list of its own", marks: 3 },
    density: {
      title: "Makes each cell alive with the given probability",
      marks: 4,
    },
  },
  async judge(trial) {
    const { size, separateRows, boards } = await newBoards(trial, 0.5);
    if (!boards) return { size };
    let density = await trial.decidedByLast([
      atDensity(2, 2, 0, trial.style),
      atDensity(ROWS, COLS, 0, trial.style),
    ]);
    if (passed(density))
      density = await trial.firstFailure(
        [1, 0.3, 0.75].map((share) =>
          atDensity(ROWS, COLS, share, trial.style),
        ),
      );
    return { size, "separate-rows": separateRows, density };
  },
});
