import type { Case } from "../trial.ts";
import { exhibit, filled, same } from "../values.ts";
import { fail, passed } from "../verdict.ts";
import { lifeCheck, OTHER_SIZES, SIDE, type Style } from "./style.ts";

function onBoard(rows: number, cols: number, { live, dead }: Style): Case {
  const board = filled(rows, cols, (row, col) =>
    (row + col) % 3 === 2 ? live : 0,
  );
  const expected = filled(rows, cols, () => dead);
  return {
    call: { args: [board] },
    evidence: {
      input: ["InitializeBoard(board)", exhibit(board)],
      expected: exhibit(expected),
    },
    judge({ args, sharedRows }) {
      const after = args?.[0] ?? board;
      const actual = exhibit(after, expected);
      if (!args)
        return fail(
          "The board was not changed. Assign to board[row][col]: a new list, or a loop's variable, is not the caller's board.",
          { actual },
        );
      if (sharedRows)
        return fail(
          "The rows have become one shared list. Change the cells of the rows that are already there.",
          { actual: "Two rows are the same list." },
        );
      return same(after, expected)
        ? undefined
        : fail(
            "Some cells are not MARK_DEAD. Loop over len(board) rows, and len(board[row]) columns in each.",
            { actual },
          );
    },
  };
}

export const initializeBoard = lifeCheck({
  name: "InitializeBoard",
  uses: ["Create2DArray"],
  criteria: {
    dead: { title: "Marks every cell of the 10 x 10 board as dead", marks: 8 },
    "any-size": { title: "Works on a board of any size and shape", marks: 7 },
  },
  async judge(trial) {
    const dead = await trial.decidedByLast(
      [1, 2, SIDE].map((side) => onBoard(side, side, trial.style)),
    );
    if (!passed(dead)) return { dead };
    const anySize = await trial.firstFailure(
      OTHER_SIZES.map(([rows, cols]) => onBoard(rows, cols, trial.style)),
    );
    if (anySize.stop?.reason === "error")
      anySize.message +=
        " It works on 10 x 10, so it assumes that size or a square.";
    return { dead, "any-size": anySize };
  },
});
