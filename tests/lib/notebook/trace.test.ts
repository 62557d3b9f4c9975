import { expect, test } from "vitest";
import { outputAt, stepOver, variablesAt } from "#lib/notebook/trace.ts";

// tests/lib/runtime/tracing.test.ts covers how steps are recorded.
const step = (variables, depth = 1, happened = 0) => ({
  stack: [{ name: "f", line: 1, variables: Object.entries(variables) }],
  depth,
  happened,
});
const trace = {
  values: [
    { items: [["0", "0"], ["0", "0"], ["5"]], list: 0, rows: [1, 1, 2] },
    { items: [["0", "7"], ["0", "7"], ["5"]], list: 0, rows: [1, 1, 2] },
    { text: "[5]", items: ["5"], list: 2, rows: [null] },
  ],
  steps: [
    step({ board: 0 }),
    step({ board: 1, row: 2 }),
    step({}, 2),
    step({}, 3),
    step({}, 1, 1),
  ],
  events: [
    { kind: "output", text: "first" },
    { kind: "output", text: "second" },
  ],
};

test("rows that are one list are shown once, with the changed cell marked", () => {
  const [board, row] = variablesAt(trace, 1, 0);
  expect(board.rows).toEqual([
    {
      indexes: [0, 1],
      cells: [
        { text: "0", changed: false },
        { text: "7", changed: true },
      ],
    },
    { indexes: [2], cells: [{ text: "5", changed: false }] },
  ]);
  expect(row).toMatchObject({
    text: "[5]",
    changed: true,
    rows: undefined,
    sameAs: "board[2]",
  });
});

test("stepping over skips the calls that a line makes", () => {
  expect([0, 1, 4].map((index) => stepOver(trace, index))).toEqual([1, 4, 4]);
});

test("output is what had been shown by then", () => {
  expect([0, 4].map((index) => outputAt(trace, index))).toEqual(["", "first"]);
});
