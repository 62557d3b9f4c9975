import type { Case } from "../../../judge/case.ts";
import { check, rubricFunction } from "../../../judge/check.ts";
import { exhibit, filled, same } from "../../../judge/values.ts";
import { fail, ifItCrashed } from "../../../judge/verdict.ts";
import type { Size } from "../../new-board.ts";
import { type Conventions, OTHER_SIZES, SIDE } from "../conventions.ts";

function onBoard(size: Size, { live, dead }: Conventions): Case {
  const board = filled(...size, (row, col) =>
    (row + col) % 3 === 2 ? live : 0,
  );
  const expected = filled(...size, () => dead);
  return {
    args: [board],
    input: ["InitializeBoard(board)", exhibit(board)],
    expected: exhibit(expected),
    judge({ args, sharedRows }) {
      const actual = exhibit(args?.[0] ?? board, expected);
      if (!args)
        return fail(
          "The board was not changed. Assign to board[row][col]: that is the only way to change the caller's board.",
          actual,
        );
      if (sharedRows)
        return fail(
          "The rows have become one shared list. Change the cells of the rows that are already there.",
          "Two rows are the same list.",
        );
      return same(args[0], expected)
        ? undefined
        : fail(
            "Some cells are not MARK_DEAD. Loop over len(board) rows, and len(board[row]) columns in each.",
            actual,
          );
    },
  };
}

export default rubricFunction<Conventions>("InitializeBoard", {
  uses: ["Create2DArray"],
  checks: {
    dead: check("Marks every cell of the 10 x 10 board as dead", 8, {
      judge: (t) =>
        t.decidedByLast(
          [1, 2, SIDE].map((side) => onBoard([side, side], t.conventions)),
        ),
    }),
    "any-size": check("Works on a board of any size and shape", 7, {
      after: "dead",
      judge: async (t) =>
        ifItCrashed(
          await t.firstFailure(
            OTHER_SIZES.map((size) => onBoard(size, t.conventions)),
          ),
          "It works on 10 x 10, so see whether it assumes that size or a square.",
        ),
    }),
  },
});
