import { expect, test } from "vitest";
import {
  centred,
  endingInWords,
  fateInWords,
  gridFrom,
  historyFrom,
  MAX_REMEMBERED,
  PATTERNS,
  stepped,
} from "#lib/engines/cell-simulation/index.ts";

function after(rows, generations) {
  let history = historyFrom(centred(gridFrom(rows), 30, 40));
  for (let i = 0; i < generations; i++) history = stepped(history);
  return history;
}

test.each([
  [["OO"], 3, "It died out at generation 1."],
  [["OO", "O."], 5, "It has stood still since generation 1."],
  [PATTERNS.Blinker, 1, ""],
  [PATTERNS.Blinker, 2, "It repeats with period 2, from generation 0."],
  [
    PATTERNS.Pentadecathlon,
    40,
    "It repeats with period 15, from generation 0.",
  ],
  [PATTERNS.Glider, 100, expect.stringContaining("stood still")],
])("%j after %i generations", (rows, generations, words) => {
  expect(endingInWords(after(rows, generations))).toEqual(words);
});

test("a rewound run replays, and a long one forgets its start", () => {
  const history = after(PATTERNS.Blinker, MAX_REMEMBERED + 5);
  expect(history.snapshots[0].generation).toBe(6);
  expect(stepped({ ...history, showing: 0 })).toEqual({
    ...history,
    showing: 1,
  });
});

test.each([
  [1, 0, "die of isolation"],
  [1, 1, "stays alive"],
  [0, 1, "be born"],
  [0, 0, "stays dead"],
])("the blinker's cell at %i, %i will %s", (row, col, fate) => {
  expect(fateInWords(gridFrom(["...", "OOO", "..."]), row, col)).toContain(
    fate,
  );
});
