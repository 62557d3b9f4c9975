/** One test for each kind of slip that seeded edits showed to be missed, overcharged or misnamed. */

import { expect, test } from "vitest";
import { edited, moduleOf } from "../../support/code.ts";
import { failures } from "../../support/marks.ts";
import { marksFor } from "../../support/python.ts";

const GAME = "noughts-and-crosses";
const game = moduleOf(GAME, "solution");
const life = moduleOf("life-board", "solution");

async function lost(assignment, source, ...names) {
  return failures(await marksFor(assignment, source, names)).map(
    ({ id, message }) => `${id}: ${message}`,
  );
}

test.each([
  ["a board of another size", "NUM_ROWS = 10", "NUM_ROWS = 9", /10 x 10/],
  [
    "a main that clears the board after it is read",
    "    DisplayBoard(gameBoard",
    "    InitializeBoard(gameBoard); DisplayBoard(gameBoard",
    /its main/,
  ],
  ["a mark that is empty", 'LIVE = "L"', 'LIVE = ""', /cannot be read/],
  ["two marks that are alike", 'LIVE = "L"', 'LIVE = "D"', /cannot be read/],
])("%s goes to review", async (_, from, to, reason) => {
  expect(await marksFor("life-board", edited(life, [from, to]))).toMatchObject({
    reviewReasons: [expect.stringMatching(reason)],
  });
});

test.each([
  ["marks of its own", /"L"/g, '"*"'],
  [
    "a main that shows the empty board first",
    "    PopulateBoardFromFile(gameBoard",
    "    DisplayBoard(gameBoard, 0); PopulateBoardFromFile(gameBoard",
  ],
])("%s: no review", async (_, from, to) => {
  expect(await marksFor("life-board", edited(life, [from, to]))).toMatchObject({
    score: 100,
    needsReview: false,
  });
});

test.each([
  [
    "rules that grow",
    "DisplayBoard",
    ['["---"] * len(board[row])', '["---"] * (len(board[row]) + row - 1)'],
    [/^grid: The rules between the rows differ/],
  ],
  [
    "swapped indexes are charged once",
    "DisplayBoard",
    [
      "str(cell) for cell in board[row]",
      "board[col][row] for col in range(len(board[row]))",
    ],
    [/^cells: Rows and columns are swapped/],
  ],
  [
    "rows that are broken up have not lost their grid",
    "DisplayBoard",
    ['" | ".join(cells))', '" | ".join(cells[1:]), cells[0], sep="\\n")'],
    [/^cells: /],
  ],
  [
    "a loop that stops one short is not said to change nothing",
    "InitializeBoard",
    [
      "for col in range(len(board[row]))",
      "for col in range(len(board[row]) - 1)",
    ],
    [/^dead: Some cells are not MARK_DEAD/],
  ],
])("%s", async (_, name, edit, expected) => {
  expect(await lost("life-board", edited(life, edit), name)).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});
