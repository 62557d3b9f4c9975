import { check, rubricFunction } from "../../../judge/check.ts";
import { show } from "../../../judge/values.ts";
import { fail } from "../../../judge/verdict.ts";
import { newBoards } from "../../new-board.ts";

const { size, separateRows, eachBoard, returnsABoard } = newBoards();

const allZeros = eachBoard((board) =>
  board.flat().every((cell) => cell === 0)
    ? undefined
    : fail("Every cell must start as the number 0.", show(board), {
        expected: show(board.map((row) => row.map(() => 0))),
      }),
);

export default rubricFunction("Create2DArray", {
  checks: {
    size: check(
      "Has the first length as its rows and the second as its columns",
      5,
      { judge: size },
    ),
    zeros: check("Holds 0 in every cell", 4, {
      after: returnsABoard,
      judge: allZeros,
    }),
    "separate-rows": check("Gives each row a list of its own", 6, {
      after: returnsABoard,
      judge: separateRows,
    }),
  },
});
