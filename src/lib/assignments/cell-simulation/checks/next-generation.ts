import {
  ALIVE,
  COLS,
  count_neighbors,
  DEAD,
  type Grid,
  gridFrom,
  next_generation,
  next_state,
  ROWS,
} from "../../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import { type Case, verdictOn } from "../../../judge/case.ts";
import { check, once, rubricFunction } from "../../../judge/check.ts";
import {
  filled,
  hasSize,
  isBoard,
  type Position,
  same,
  show,
} from "../../../judge/values.ts";
import {
  fail,
  passed,
  untilFailure,
  type Verdict,
} from "../../../judge/verdict.ts";
import type { Result, Value } from "../../../runtime/program.ts";
import { sizes } from "../../new-board.ts";
import { A_GENERATION } from "../budgets.ts";
import { type Conventions, ourGrid, ownGrid } from "../conventions.ts";
import { picture, soup } from "../exhibits.ts";
import { onSmallestGrid } from "../smallest-grid.ts";
import { asHandedIn, changesIn } from "../watching.ts";

type T = Attempt<Conventions>;

const BLINKER = gridFrom([".....", ".....", ".OOO.", ".....", "....."]);
/** These keep clear of the border. */
const SMALL = [BLINKER, soup(8, 8, 3, 2)];
const FULL_SIZE = soup(ROWS, COLS, 4, 2);
const EDGED = [
  gridFrom(["OOO", "...", "..."]),
  gridFrom(["...", "...", "OOO"]),
  soup(ROWS, COLS, 5),
];

const WRONG_CELLS =
  "The ringed cells are wrong. Give each cell the next_state for its own count of neighbours.";
const WRONG_BORDER =
  "It is wrong when there are live cells on the border. Visit every row and column, and count nothing beyond the edge.";
const WRONG_SIZE =
  "It is wrong on a grid of this size. Take the size from len(grid) and len(grid[row]).";

/** What comes of writing each answer into the grid that is being read. */
function inPlace(start: Grid): Grid {
  const grid = structuredClone(start);
  for (const [row, cells] of grid.entries()) {
    for (const col of cells.keys())
      cells[col] = next_state(cells[col], count_neighbors(grid, row, col));
  }
  return grid;
}

/** The new grid, where it comes with other things or is left in the argument. */
function handedBackElsewhere({ value, args }: Result): Value | undefined {
  if (isBoard(value) && !value.some(isBoard)) return undefined;
  return (Array.isArray(value) && value.find(isBoard)) || args?.[0];
}

interface Habits {
  /** Its own main gets changing pictures from it, wherever it puts the new grid. */
  mainCopes: boolean;
  next(result: Result): Grid | undefined;
  /** What it makes of FULL_SIZE. */
  sample: Result;
}

const habits = once(async (t: T): Promise<Habits> => {
  const sample = await t.call(
    { args: [ownGrid(FULL_SIZE, t.conventions)] },
    A_GENERATION,
  );
  const mainCopes =
    Boolean(sample.args ?? handedBackElsewhere(sample)) &&
    changesIn((await asHandedIn(t)).animation).length > 2;
  const next = (result: Result): Grid | undefined =>
    ourGrid(
      (mainCopes && handedBackElsewhere(result)) || result.value,
      t.conventions,
    );
  return { mainCopes, next, sample };
});

type Judge = (
  grid: Grid,
  next: Grid | undefined,
  result: Result,
) => Verdict | undefined;

async function stepping(t: T, grids: Grid[], judge: Judge): Promise<Case[]> {
  const { next, mainCopes } = await habits(t);
  return grids.map((grid) => ({
    args: [ownGrid(grid, t.conventions)],
    input: ["next_generation(grid)", picture(grid)],
    expected: picture(next_generation(grid)),
    // A grid that is rewritten as it was does not show as a changed argument.
    judge: (result) =>
      judge(grid, next(result) ?? (mainCopes ? grid : undefined), result),
  }));
}

/** Judges the sample, which saves a slow call. A failure is shown on a small grid if it can be. */
async function onInnerGrids(t: T, judge: Judge): Promise<Verdict> {
  const cases = await stepping(t, [...SMALL, FULL_SIZE], judge);
  const verdict = verdictOn(cases[SMALL.length], (await habits(t)).sample);
  return verdict.status === "fail"
    ? onSmallestGrid(t, verdict, cases.slice(0, -1))
    : verdict;
}

/** Updating in place is charged once, by its own check, so its result passes here. */
function followsRules(why: string): Judge {
  return (grid, next, { value }) => {
    if (!next)
      return fail(
        "It must return the new grid, as a list of lists.",
        show(value),
      );
    const expected = next_generation(grid);
    return same(next, expected) || same(next, inPlace(grid))
      ? undefined
      : fail(why, picture(next, expected));
  };
}

/** It makes some other grid of the same size, rightly or not, so the other checks can be judged. */
async function makesAGrid(t: T): Promise<boolean> {
  const { next, sample } = await habits(t);
  const grid = next(sample);
  return (
    hasSize(grid, ROWS, COLS) &&
    !same(grid, FULL_SIZE) &&
    grid.flat().includes(ALIVE) &&
    grid.flat().includes(DEAD)
  );
}

async function judgeAllAtOnce(t: T): Promise<Verdict> {
  const { mainCopes, sample } = await habits(t);
  const wrongOrder = await onInnerGrids(t, (grid, next = []) =>
    same(next, inPlace(grid))
      ? fail(
          "It was updated in place, so later cells counted new values. Read only the old grid, and write only to a new one.",
          picture(next, next_generation(grid)),
        )
      : undefined,
  );
  if (!passed(wrongOrder)) return wrongOrder;
  const handedBack = await onInnerGrids(t, (grid, _, result) => {
    if (result.args || result.reusesArgument)
      return fail(
        "The old grid was changed or reused. Build a new grid, with new rows, and return that.",
        picture(ourGrid(result.args?.[0], t.conventions) ?? grid, grid),
        { expected: "The old grid is as it was." },
      );
    return handedBackElsewhere(result)
      ? fail("It must return the new grid alone.", show(result.value))
      : undefined;
  });
  const isOnlyASlip =
    handedBack.status === "fail" &&
    mainCopes &&
    (!sample.args || (await t.passes("rules")));
  return isOnlyASlip ? t.workedRound(handedBack) : handedBack;
}

function moved(grid: Grid, down: number, across: number): Grid {
  return filled(
    ROWS,
    COLS,
    (row, col) => grid[row - down]?.[col - across] ?? DEAD,
  );
}

/** With wrong rules, a patch of cells must still fare in each corner as it does in the middle. */
async function bordersLikeTheMiddle(t: T): Promise<Verdict> {
  const [side, middle] = [8, 10];
  const patch = soup(side, side, 5);
  const corners: Position[] = [
    [0, 0],
    [ROWS - side, COLS - side],
  ];
  const inMiddle = await t.call(
    { args: [ownGrid(moved(patch, middle, middle), t.conventions)] },
    A_GENERATION,
  );
  const own = (await habits(t)).next(inMiddle) ?? [];
  return untilFailure(corners, async ([row, col]) => {
    const expected = moved(own, row - middle, col - middle);
    const cases = await stepping(
      t,
      [moved(patch, row, col)],
      (grid, next = []) =>
        same(next, expected)
          ? undefined
          : fail(WRONG_BORDER, picture(next, next_generation(grid))),
    );
    return t.firstFailure(cases, A_GENERATION);
  });
}

async function judgeBorder(t: T): Promise<Verdict> {
  return (await t.passes("rules"))
    ? t.decidedByLast(
        await stepping(t, EDGED, followsRules(WRONG_BORDER)),
        A_GENERATION,
      )
    : bordersLikeTheMiddle(t);
}

/** A wrong border or a wrong rule has been charged, so then these grids keep clear of it. */
async function judgeOtherSizes(t: T): Promise<Verdict> {
  const grids = (await t.passes("border"))
    ? sizes("1x1 1x5 5x1 3x7 7x3 33x44").map((size) => soup(...size, 6))
    : sizes("7x9 33x44").map((size) => soup(...size, 6, 2));
  const sameSize: Judge = (grid, next, { value }) =>
    hasSize(next, grid.length, grid[0].length)
      ? undefined
      : fail(WRONG_SIZE, show(value));
  const judge = (await t.passes("rules")) ? followsRules(WRONG_SIZE) : sameSize;
  // The work of a slow answer can grow as the square of the number of cells.
  return t.firstFailure(await stepping(t, grids, judge), {
    steps: 1.5 * A_GENERATION.steps,
  });
}

export default rubricFunction<Conventions>("next_generation", {
  uses: ["create_grid", "count_neighbors", "next_state"],
  slow: true,
  checks: {
    rules: check("Applies the rules to the cells of the 30 x 40 grid", 7, {
      judge: (t) => onInnerGrids(t, followsRules(WRONG_CELLS)),
    }),
    "all-at-once": check(
      "Builds a new grid, and leaves the old one untouched",
      9,
      { after: makesAGrid, judge: judgeAllAtOnce },
    ),
    border: check("Applies them on the border too, with no wrapping", 6, {
      after: makesAGrid,
      judge: judgeBorder,
    }),
    "any-size": check("Works on a grid of any size", 3, {
      after: makesAGrid,
      judge: judgeOtherSizes,
    }),
  },
});
