import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  advance,
  advance_flat,
  gridFrom,
  gridText,
  RACERS,
} from "#lib/engines/cell-simulation/index.ts";
import {
  alpha_beta,
  markToMove,
  memo_minimax,
  minimax,
  reachablePositions,
} from "#lib/engines/noughts-and-crosses/index.ts";
import {
  codeFile,
  fixture,
  gridsUpTo,
  SEEDED,
  solutionWith,
} from "../../support/code.ts";
import { programOf } from "../../support/python.ts";

const nested = RACERS["Nested lists"];

test.each([advance, advance_flat])(
  "$name equals next_generation at every size, and leaves its grid alone",
  async (fast) => {
    const python = programOf(codeFile("cell-simulation/extras/faster.py"));
    await fc.assert(
      fc.asyncProperty(gridsUpTo(70), fc.nat(6), async (grid, generations) => {
        const expected = nested(structuredClone(grid), generations);
        expect(
          fast(Object.freeze(grid.map(Object.freeze)), generations),
        ).toEqual(expected);
        expect(
          await python.run({
            calls: [{ name: fast.name, args: [grid, generations] }],
          }),
        ).toEqual([{ value: expected }]);
      }),
      SEEDED,
    );
    for (const cols of [0, 1, 31, 32, 33, 63, 64, 65, 96]) {
      const grid = [0, 1, 2].map((row) =>
        Array.from({ length: cols }, (_, col) =>
          Number(row === 1 || col % 7 === 3),
        ),
      );
      expect(fast(grid, 4)).toEqual(nested(grid, 4));
    }
    expect(fast([], 3)).toEqual([]);
  },
);

test("advance matches Golly on every recorded board", () => {
  for (const { start, generations, end } of JSON.parse(
    fixture("life-generations.json"),
  )) {
    expect(gridText(advance(gridFrom(start), generations))).toEqual(end);
  }
});

test("alpha-beta and the memo agree with minimax on every position, in both languages", async () => {
  const turns = reachablePositions().map((board) => [board, markToMove(board)]);
  const expected = turns.map(([board, mark]) =>
    Math.sign(minimax(board, mark)),
  );
  const memo = new Map();
  expect(turns.map(([board, mark]) => alpha_beta(board, mark))).toEqual(
    expected,
  );
  expect(turns.map(([board, mark]) => memo_minimax(board, mark, memo))).toEqual(
    expected,
  );

  const extras = `${codeFile("noughts-and-crosses/extras/faster.py").replace(/^from noughts.*/m, "")}\nMEMO = {}\ndef memo(b, m): return memo_minimax(b, m, MEMO)`;
  const python = programOf(
    `${solutionWith("noughts-and-crosses", "")}${extras}`,
  );
  for (const name of ["alpha_beta", "memo"]) {
    const results = await python.run({
      calls: turns.map((args) => ({ name, args })),
      steps: 1e7,
    });
    expect(results.map(({ value }) => value)).toEqual(expected);
  }
});
