import type { Grid } from "../../../engines/cell-simulation/index.ts";
import type { Case } from "../../../judge/case.ts";
import { hasSize, same, show } from "../../../judge/values.ts";
import { fail } from "../../../judge/verdict.ts";
import type { Value } from "../../../runtime/program.ts";
import { type Conventions, ourGrid, ownGrid } from "../conventions.ts";
import { picture } from "../exhibits.ts";

interface NewGrid {
  /** The call, as the student is shown it. */
  call: string;
  grid: Grid;
  moreArgs?: Value[];
  expected: Grid;
  /** What to try, if some cells are wrong. */
  advice: string;
}

/** A call that must return `expected`, and leave its own grid as it was. */
export function newGrid(
  { call, grid, moreArgs = [], expected, advice }: NewGrid,
  conventions: Conventions,
): Case {
  const [rows, cols] = [grid.length, grid[0].length];
  return {
    args: [ownGrid(grid, conventions), ...moreArgs],
    input: [call, picture(grid)],
    expected: picture(expected),
    judge({ value, args }) {
      if (args)
        return fail(
          "It changed the grid that it was given. Read only from that one, and build a new grid to return.",
          picture(ourGrid(args[0], conventions) ?? grid, grid),
          { expected: "The old grid is as it was." },
        );
      const actual = ourGrid(value, conventions);
      if (!actual || !hasSize(value, rows, cols))
        return fail(
          `It must return the new grid as a list of ${rows} rows, each a list of ${cols} cells.`,
          show(value),
        );
      return same(actual, expected)
        ? undefined
        : fail(
            `The ringed cells are wrong. ${advice}`,
            picture(actual, expected),
          );
    },
  };
}
