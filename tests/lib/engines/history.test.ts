import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterRedo,
  afterUndo,
  centred,
  endingInWords,
  fateInWords,
  gridFrom,
  historyFrom,
  MAX_REMEMBERED,
  MAX_UNDOABLE,
  PATTERNS,
  runsFrom,
  stepped,
  withNewRun,
} from "#lib/engines/cell-simulation/index.ts";
import { SEEDED } from "../../support/code.ts";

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

test("a rewound run replays, and a long one forgets its early generations", () => {
  const history = after(PATTERNS.Blinker, MAX_REMEMBERED + 5);
  expect(history.snapshots[0].generation).toBe(6);
  expect(history.start).toEqual(centred(gridFrom(PATTERNS.Blinker), 30, 40));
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

const newRun = (runs) => withNewRun(runs, historyFrom([[1]]));

function reachable(runs) {
  const found = new Set([runs.current]);
  for (const move of [afterUndo, afterRedo]) {
    for (let at = runs; move(at) !== at; at = move(at))
      found.add(move(at).current);
  }
  return found;
}

test("whatever is pressed, Undo and Redo reach every run that was played", () => {
  const step = (runs) => ({ ...runs, current: stepped(runs.current) });
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(newRun, step, afterUndo, afterRedo), {
        size: "medium",
      }),
      (presses) => {
        let runs = runsFrom(historyFrom([[1]]));
        const played = new Map();
        for (const press of presses) {
          const before = runs.current;
          runs = press(runs);
          if (press === newRun) expect(afterUndo(runs).current).toBe(before);
          if (press === step) played.set(runs.current.start, runs.current);
        }
        const found = reachable(runs);
        expect([...played.values()].filter((run) => !found.has(run))).toEqual(
          [],
        );
      },
    ),
    SEEDED,
  );
});

test("a run outlasts many strokes, and is dropped only at the limit", () => {
  const played = after(PATTERNS.Blinker, 9);
  let runs = newRun(runsFrom(played));
  for (let i = 10; i < MAX_UNDOABLE; i++) runs = newRun(runs);
  expect(runs.earlier[0]).toBe(played);
  expect(newRun(runs).earlier[0]).toBe(runs.earlier[1]);
});
