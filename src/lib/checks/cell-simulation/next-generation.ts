import {
  COLS,
  count_neighbors,
  type Grid,
  gridFrom,
  next_generation,
  next_state,
  ROWS,
} from "../../engines/cell-simulation/index.ts";
import type { Result } from "../../runtime/program.ts";
import type { Case } from "../trial.ts";
import { same, show } from "../values.ts";
import { fail, passed, type Verdict } from "../verdict.ts";
import {
  cellCheck,
  ourGrid,
  ownGrid,
  picture,
  type Style,
  soup,
} from "./style.ts";

const BLINKER = gridFrom([".....", ".....", ".OOO.", ".....", "....."]);

/** What comes of writing each answer into the grid that is being read. */
function inPlace(start: Grid): Grid {
  const grid = structuredClone(start);
  for (const [row, cells] of grid.entries()) {
    for (const col of cells.keys())
      cells[col] = next_state(cells[col], count_neighbors(grid, row, col));
  }
  return grid;
}

function stepping(
  grid: Grid,
  style: Style,
  judge: (result: Result, next?: Grid) => Verdict | undefined,
): Case {
  return {
    call: { args: [ownGrid(grid, style)] },
    evidence: {
      input: ["next_generation(grid)", picture(grid)],
      expected: picture(next_generation(grid)),
    },
    judge: (result) => judge(result, ourGrid(result.value, style)),
  };
}

/** Updating in place is charged once, by its own criterion, so its result passes here. */
function followsRules(grid: Grid, style: Style, message: string): Case {
  return stepping(grid, style, ({ value }, next) => {
    if (!next)
      return fail("It must return the new grid, as a list of lists.", {
        actual: show(value),
      });
    const expected = next_generation(grid);
    return same(next, expected) || same(next, inPlace(grid))
      ? undefined
      : fail(message, { actual: picture(next, expected) });
  });
}

function allAtOnce(grid: Grid, style: Style): Case {
  return stepping(grid, style, ({ args, reusesArgument }, next = []) => {
    const actual = picture(next, next_generation(grid));
    if (same(next, inPlace(grid))) {
      return fail(
        "It was updated in place, so later cells counted new values. Read only the old grid, and write only to a new one.",
        { actual },
      );
    }
    if (!args && !reusesArgument) return undefined;
    return fail(
      "The old grid was changed or reused. Build a new grid, with new rows, and return that.",
      {
        expected: "The old grid is as it was.",
        actual: picture(ourGrid(args?.[0], style) ?? grid, grid),
      },
    );
  });
}

export const nextGeneration = cellCheck({
  name: "next_generation",
  uses: ["create_grid", "count_neighbors", "next_state"],
  criteria: {
    rules: {
      title: "Applies the rules to the cells of the 30 x 40 grid",
      marks: 7,
    },
    "all-at-once": {
      title: "Builds a new grid, and leaves the old one untouched",
      marks: 9,
    },
    border: {
      title: "Applies them on the border too, with no wrapping",
      marks: 6,
    },
    "any-size": { title: "Works on a grid of any size", marks: 3 },
  },
  async judge(trial) {
    const { style } = trial;
    const inner = [BLINKER, soup(8, 8, 3, 2), soup(ROWS, COLS, 4, 2)];
    const rules = await trial.decidedByLast(
      inner.map((grid) =>
        followsRules(
          grid,
          style,
          "The ringed cells are wrong. Give each cell the next_state for its own count of neighbours.",
        ),
      ),
    );
    if (!passed(rules)) return { rules };

    const edged = [
      gridFrom(["OOO", "...", "..."]),
      gridFrom(["...", "...", "OOO"]),
      soup(ROWS, COLS, 5),
    ];
    const border = await trial.decidedByLast(
      edged.map((grid) =>
        followsRules(
          grid,
          style,
          "Cells on the border are wrong. Visit every row and column, and count nothing beyond the edge.",
        ),
      ),
    );
    const sized = passed(border)
      ? [
          [1, 1],
          [1, 5],
          [5, 1],
          [3, 7],
          [7, 3],
          [33, 44],
        ].map(([rows, cols]) => soup(rows, cols, 6))
      : [soup(7, 9, 6, 2), soup(33, 44, 6, 2)];
    return {
      rules,
      "all-at-once": await trial.decidedByLast(
        inner.map((grid) => allAtOnce(grid, style)),
      ),
      border,
      "any-size": await trial.firstFailure(
        sized.map((grid) =>
          followsRules(
            grid,
            style,
            "It is wrong at this size. Take the size from len(grid), not from ROWS and COLS.",
          ),
        ),
      ),
    };
  },
});
