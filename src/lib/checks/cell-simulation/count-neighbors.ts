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
} from "../../engines/cell-simulation/index.ts";
import type { Case } from "../trial.ts";
import { filled, show } from "../values.ts";
import { type BoardExhibit, fail, type Position, passed } from "../verdict.ts";
import { cellCheck, ownGrid, picture, type Style, soup } from "./style.ts";

const MISCOUNTED =
  "The count is wrong. Look at all eight places round the ringed cell, and return how many are alive.";

function counting(
  grid: Grid,
  [row, col]: Position,
  style: Style,
  why: (count: unknown) => string,
): Case {
  const expected = count_neighbors(grid, row, col);
  const drawn = {
    ...(picture(grid) as BoardExhibit),
    ringed: [[row, col] as Position],
  };
  return {
    call: { args: [ownGrid(grid, style), row, col] },
    evidence: {
      input: [`count_neighbors(grid, ${row}, ${col})`, drawn],
      expected: String(expected),
    },
    judge({ value, args }) {
      if (args)
        return fail("It changed the grid. It should only look at it.", {
          actual: show(args[0]),
        });
      return value === expected
        ? undefined
        : fail(why(value), { actual: show(value) });
    },
  };
}

/** Each of the 256 ways to fill the places round a dead cell, the emptiest first. */
function neighbourhoods(): Grid[] {
  return Array.from({ length: 512 }, (_, bits) =>
    filled(3, 3, (row, col) => (bits >> (3 * row + col)) & 1),
  )
    .filter((grid) => grid[1][1] === DEAD)
    .sort((a, b) => population(a) - population(b));
}

function edgeCases(grid: Grid, style: Style): Case[] {
  const [rows, cols] = [grid.length, grid[0].length];
  const places = (length: number): number[] => [
    ...new Set([0, length >> 1, length - 1]),
  ];
  return places(rows).flatMap((row) =>
    places(cols).map((col) => {
      const hollow = withCell(grid, row, col, DEAD);
      const tooMany = (count: unknown): boolean =>
        Number(count) > count_neighbors(hollow, row, col);
      return counting(hollow, [row, col], style, (count) =>
        tooMany(count)
          ? "It counts cells from the far side: -1 wrapped round. Skip a place whose row or column is off the grid."
          : "It misses a neighbour near the edge. Check the limits against len(grid) and len(grid[row]).",
      );
    }),
  );
}

export const countNeighbors = cellCheck({
  name: "count_neighbors",
  criteria: {
    middle: {
      title: "Counts the live cells among the eight round a cell",
      marks: 10,
    },
    "not-itself": { title: "Does not count the cell itself", marks: 5 },
    edges: {
      title: "Counts nothing beyond the edges, on a grid of any size",
      marks: 10,
    },
  },
  async judge(trial) {
    const { style } = trial;
    const inMiddle = (grid: Grid, why = MISCOUNTED): Case =>
      counting(grid, [1, 1], style, () => why);
    const lopsided = counting(
      withCell(soup(4, 5, 7), 1, 2, DEAD),
      [1, 2],
      style,
      () => "The count is wrong here. Check that row and col are not swapped.",
    );
    const middle = await trial.firstFailure([
      ...neighbourhoods().map((grid) => inMiddle(grid)),
      lopsided,
    ]);
    if (!passed(middle)) return { middle };

    const alone = withCell(create_grid(3, 3, 0), 1, 1, ALIVE);
    const full = [
      [1, 1],
      [1, 2],
      [2, 1],
      [2, 2],
      [3, 3],
      [3, 5],
      [5, 3],
    ].map(([rows, cols]) => create_grid(rows, cols, 1));
    const edges = await trial.firstFailure(
      [...full, soup(4, 6, 1), soup(ROWS, COLS, 2)].flatMap((grid) =>
        edgeCases(grid, style),
      ),
    );
    if (edges.stop?.reason === "error")
      edges.message +=
        " Compare with len(grid) and len(grid[row]), not with ROWS and COLS.";
    return {
      middle,
      "not-itself": await trial.firstFailure(
        [alone, create_grid(3, 3, 1)].map((grid) =>
          inMiddle(
            grid,
            "It counts the cell itself. Skip the place whose row and column are both the cell's own.",
          ),
        ),
      ),
      edges,
    };
  },
});
