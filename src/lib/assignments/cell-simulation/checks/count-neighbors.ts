import {
  ALIVE,
  COLS,
  count_neighbors,
  create_grid,
  DEAD,
  type Grid,
  population,
  ROWS,
  withCell,
} from "../../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import type { Case } from "../../../judge/case.ts";
import { check, rubricFunction } from "../../../judge/check.ts";
import { filled, type Position, show } from "../../../judge/values.ts";
import {
  type BoardExhibit,
  fail,
  ifItCrashed,
} from "../../../judge/verdict.ts";
import { sizes } from "../../new-board.ts";
import { type Conventions, ownGrid } from "../conventions.ts";
import { picture, soup } from "../exhibits.ts";

type T = Attempt<Conventions>;

function counting(
  t: T,
  grid: Grid,
  at: Position,
  tooMany: string,
  tooFew = tooMany,
): Case {
  const expected = count_neighbors(grid, ...at);
  const drawn = { ...(picture(grid) as BoardExhibit), ringed: [at] };
  return {
    args: [ownGrid(grid, t.conventions), ...at],
    input: [`count_neighbors(grid, ${at.join(", ")})`, drawn],
    expected: String(expected),
    judge({ value, args }) {
      if (args)
        return fail(
          "It changed the grid. It should only look at it.",
          show(args[0]),
        );
      if (value === expected) return undefined;
      return fail(Number(value) > expected ? tooMany : tooFew, show(value));
    },
  };
}

/** Each of the 256 ways to fill the places round a dead cell, the emptiest first. */
function middles(t: T): Case[] {
  const miscounted =
    "The count is wrong. Look at all eight places round the ringed cell, and return how many are alive.";
  const swapped =
    "The count is wrong here. Check that row and col are not swapped.";
  const grids = Array.from({ length: 512 }, (_, bits) =>
    filled(3, 3, (row, col) => (bits >> (3 * row + col)) & 1),
  )
    .filter((grid) => grid[1][1] === DEAD)
    .sort((a, b) => population(a) - population(b));
  return [
    ...grids.map((grid) => counting(t, grid, [1, 1], miscounted)),
    counting(t, withCell(soup(4, 5, 7), 1, 2, DEAD), [1, 2], swapped),
  ];
}

function liveMiddles(t: T): Case[] {
  const why =
    "It counts the cell itself. Skip the place whose row and column are both the cell's own.";
  return [
    withCell(create_grid(3, 3, 0), 1, 1, ALIVE),
    create_grid(3, 3, 1),
  ].map((grid) => counting(t, grid, [1, 1], why));
}

function edges(t: T): Case[] {
  const wraps =
    "It counts cells from the far side: -1 wrapped round. Skip a place whose row or column is off the grid.";
  const misses =
    "It misses a neighbour near the edge. Check the limits against len(grid) and len(grid[row]).";
  const full = sizes("1x1 1x2 2x1 2x2 3x3 3x5 5x3").map((size) =>
    create_grid(...size, 1),
  );
  const places = ({ length }: unknown[]): number[] => [
    ...new Set([0, length >> 1, length - 1]),
  ];
  return [...full, soup(4, 6, 1), soup(ROWS, COLS, 2)].flatMap((grid) =>
    places(grid).flatMap((row) =>
      places(grid[0]).map((col) =>
        counting(t, withCell(grid, row, col, DEAD), [row, col], wraps, misses),
      ),
    ),
  );
}

export default rubricFunction<Conventions>("count_neighbors", {
  checks: {
    middle: check("Counts the live cells among the eight round a cell", 10, {
      cases: middles,
    }),
    "not-itself": check("Does not count the cell itself", 5, {
      after: "middle",
      cases: liveMiddles,
    }),
    edges: check("Counts nothing beyond the edges, on a grid of any size", 10, {
      after: "middle",
      judge: async (t) =>
        ifItCrashed(
          await t.firstFailure(edges(t)),
          "Compare with len(grid) and len(grid[row]), not with ROWS and COLS.",
        ),
    }),
  },
});
