import {
  type Grid,
  gridFrom,
  next_generation,
} from "../../../engines/cell-simulation/index.ts";
import { type Check, check, rubricFunction } from "../../../judge/check.ts";
import { sizes } from "../../new-board.ts";
import { A_GENERATION } from "../budgets.ts";
import type { Conventions } from "../conventions.ts";
import { soup } from "../exhibits.ts";
import { newGrid } from "./new-grid.ts";

const thrice = <Item>(items: Item[]): Item[] => [...items, ...items, ...items];
const middle = <Item>(items: Item[]): Item[] =>
  items.slice(items.length / 3, (2 * items.length) / 3);

/** The middle one of nine copies has the neighbours that wrapping would give it. */
function expectedOf(grid: Grid): Grid {
  return middle(next_generation(thrice(grid.map(thrice)))).map(middle);
}

function wraps(
  title: string,
  advice: string,
  grids: () => Grid[],
  after?: string,
): Check<Conventions> {
  const call = "next_wrapped(grid)";
  return check(title, 1, {
    after,
    judge: (t) =>
      t.firstFailure(
        grids().map((grid) =>
          newGrid(
            { call, grid, expected: expectedOf(grid), advice },
            t.conventions,
          ),
        ),
        A_GENERATION,
      ),
  });
}

const drawn = (...pictures: string[]): Grid[] =>
  pictures.map((rows) => gridFrom(rows.split("/")));

export default rubricFunction<Conventions>("next_wrapped", {
  uses: ["create_grid", "count_neighbors", "next_state", "next_generation"],
  checks: {
    rules: wraps(
      "Follows the usual rules away from the edges",
      "No live cell is near an edge here, so the answer is the same as next_generation's. A cell is not its own neighbour.",
      () => [...drawn("...../...../.OOO./...../....."), soup(9, 9, 3, 2)],
    ),
    sides: wraps(
      "Joins the left edge to the right",
      "The column to the left of column 0 is the last column, and the one to the right of the last is column 0.",
      () =>
        drawn("...../O..../O..../O..../.....", "...../....O/....O/....O/....."),
      "rules",
    ),
    ends: wraps(
      "Joins the top edge to the bottom",
      "The row above row 0 is the last row, and the one below the last is row 0.",
      () =>
        drawn(".OOO./...../...../...../.....", "...../...../...../...../.OOO."),
      "rules",
    ),
    corners: wraps(
      "Joins the four corners",
      "A corner touches the other three corners. To reach the opposite one, the row and the column must both wrap.",
      () =>
        drawn("O...O/...../...../...../O....", "....O/...../...../...../O...O"),
      "rules",
    ),
    "any-size": wraps(
      "Works on a grid of any size, from 3 by 3 up",
      "Wrap a row by the number of rows, len(grid), and a column by the number of columns, len(grid[0]).",
      () => sizes("4x6 6x4 3x3 3x8 12x15").map((size) => soup(...size, 6)),
      "corners",
    ),
  },
});
