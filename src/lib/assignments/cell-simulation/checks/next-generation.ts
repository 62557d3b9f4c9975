import {
  COLS,
  count_neighbors,
  type Grid,
  gridFrom,
  next_generation,
  next_state,
  ROWS,
} from "../../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import type { Case } from "../../../judge/case.ts";
import { check, rubricFunction } from "../../../judge/check.ts";
import { same, show } from "../../../judge/values.ts";
import { fail, type Verdict } from "../../../judge/verdict.ts";
import type { Result } from "../../../runtime/program.ts";
import { sizes } from "../../new-board.ts";
import { type Conventions, ourGrid, ownGrid } from "../conventions.ts";
import { picture, soup } from "../exhibits.ts";

type T = Attempt<Conventions>;

const BLINKER = gridFrom([".....", ".....", ".OOO.", ".....", "....."]);
const INNER = [BLINKER, soup(8, 8, 3, 2), soup(ROWS, COLS, 4, 2)];
const EDGED = [
  gridFrom(["OOO", "...", "..."]),
  gridFrom(["...", "...", "OOO"]),
  soup(ROWS, COLS, 5),
];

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
  { conventions }: T,
  grid: Grid,
  judge: (result: Result, next?: Grid) => Verdict | undefined,
): Case {
  return {
    args: [ownGrid(grid, conventions)],
    input: ["next_generation(grid)", picture(grid)],
    expected: picture(next_generation(grid)),
    judge: (result) => judge(result, ourGrid(result.value, conventions)),
  };
}

/** Updating in place is charged once, by its own check, so its result passes here. */
function followsRules(t: T, grids: Grid[], why: string): Case[] {
  return grids.map((grid) =>
    stepping(t, grid, ({ value }, next) => {
      if (!next)
        return fail(
          "It must return the new grid, as a list of lists.",
          show(value),
        );
      const expected = next_generation(grid);
      return same(next, expected) || same(next, inPlace(grid))
        ? undefined
        : fail(why, picture(next, expected));
    }),
  );
}

function allAtOnce(t: T, grid: Grid): Case {
  return stepping(t, grid, ({ args, reusesArgument }, next = []) => {
    if (same(next, inPlace(grid)))
      return fail(
        "It was updated in place, so later cells counted new values. Read only the old grid, and write only to a new one.",
        picture(next, next_generation(grid)),
      );
    if (!args && !reusesArgument) return undefined;
    return fail(
      "The old grid was changed or reused. Build a new grid, with new rows, and return that.",
      picture(ourGrid(args?.[0], t.conventions) ?? grid, grid),
      { expected: "The old grid is as it was." },
    );
  });
}

/** A wrong border has been charged, so then these grids keep clear of it. */
async function otherSizes(t: T): Promise<Case[]> {
  const grids = (await t.passes("border"))
    ? sizes("1x1 1x5 5x1 3x7 7x3 33x44").map((size) => soup(...size, 6))
    : sizes("7x9 33x44").map((size) => soup(...size, 6, 2));
  return followsRules(
    t,
    grids,
    "It is wrong at this size. Take the size from len(grid), not from ROWS and COLS.",
  );
}

const WRONG_CELLS =
  "The ringed cells are wrong. Give each cell the next_state for its own count of neighbours.";
const WRONG_BORDER =
  "Cells on the border are wrong. Visit every row and column, and count nothing beyond the edge.";

export default rubricFunction<Conventions>("next_generation", {
  uses: ["create_grid", "count_neighbors", "next_state"],
  checks: {
    rules: check("Applies the rules to the cells of the 30 x 40 grid", 7, {
      judge: (t) => t.decidedByLast(followsRules(t, INNER, WRONG_CELLS)),
    }),
    "all-at-once": check(
      "Builds a new grid, and leaves the old one untouched",
      9,
      {
        after: "rules",
        judge: (t) => t.decidedByLast(INNER.map((grid) => allAtOnce(t, grid))),
      },
    ),
    border: check("Applies them on the border too, with no wrapping", 6, {
      after: "rules",
      judge: (t) => t.decidedByLast(followsRules(t, EDGED, WRONG_BORDER)),
    }),
    "any-size": check("Works on a grid of any size", 3, {
      after: "rules",
      cases: otherSizes,
    }),
  },
});
