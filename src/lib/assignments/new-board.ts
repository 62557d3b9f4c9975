/** What Create2DArray and create_grid must both get right. */

import type { Attempt } from "../judge/attempt.ts";
import { type Case, callOf, verdictOn } from "../judge/case.ts";
import { once } from "../judge/check.ts";
import { entriesOf, hasSize, isBoard, show } from "../judge/values.ts";
import {
  fail,
  passed,
  review,
  type Verdict,
  worstOf,
} from "../judge/verdict.ts";
import type { Result, Value } from "../runtime/program.ts";

const SIZES = sizes("1x1 1x2 2x1 2x2 2x3 3x2 10x10 7x13 30x40");
const MAX_CELLS = 250_000;

export type Size = [rows: number, cols: number];

export function sizes(text: string): Size[] {
  return text.split(" ").map((size) => size.split("x").map(Number) as Size);
}

/** A substitute runs outside the learner's limits, so it refuses an absurd size. */
export function checkedSize(rows: Value, cols: Value): Size {
  const size: Size = [Number(rows), Number(cols)];
  if (!size.every((n) => n >= 1) || size[0] * size[1] > MAX_CELLS)
    throw new RangeError("size");
  return size;
}

function wrongSize({ value }: Result, [rows, cols]: Size): Verdict | undefined {
  const actual = show(value);
  if (hasSize(value, rows, cols)) return undefined;
  if (hasSize(value, cols, rows))
    return fail(
      "Rows and columns are swapped. The first number is how many rows there are.",
      actual,
    );
  if (isBoard(value))
    return fail(
      "The board is the wrong size. Use the two arguments as its rows and columns.",
      actual,
    );
  const otherType =
    entriesOf(value)?.length ||
    (Array.isArray(value) && value.length === rows * cols);
  return otherType
    ? review("The board is not a list of lists, so a person must judge it.", {
        actual,
      })
    : fail("It must return a list that holds one list for each row.", actual);
}

function sharesRows({ sharedRows }: Result): Verdict | undefined {
  if (!sharedRows) return undefined;
  return fail(
    "The rows are one shared list, so changing a cell changes its whole column. Make a new list for each row.",
    "Two rows are the same list.",
    { expected: "Each row is a list of its own." },
  );
}

interface NewBoards {
  size(attempt: Attempt): Promise<Verdict>;
  separateRows(attempt: Attempt): Promise<Verdict>;
  /** Judges each board that came back, whatever its size. */
  eachBoard(
    judge: (board: Value[][], result: Result) => Verdict | undefined,
  ): (attempt: Attempt) => Promise<Verdict>;
  returnsABoard(attempt: Attempt): Promise<boolean>;
}

/** Checks on calls at each size, with `moreArgs` after the rows and columns. */
export function newBoards(...moreArgs: Value[]): NewBoards {
  const tries = once(async (attempt: Attempt) => {
    const cases = SIZES.map(
      (size): Case => ({
        args: [...size, ...moreArgs],
        input: [`${attempt.name}(${[...size, ...moreArgs].join(", ")})`],
        expected: `A list of lists, ${size.join(" by ")}.`,
        judge: (result) => wrongSize(result, size),
      }),
    );
    const results = await attempt.run(cases.map(callOf));
    attempt.callsMade.judgedBy(
      results,
      (result, i) => !result.sharedRows && passed(verdictOn(cases[i], result)),
    );
    return cases.map((one, i) => ({ one, result: results[i] }));
  });
  const eachBoard: NewBoards["eachBoard"] = (judge) => async (attempt) =>
    worstOf(
      (await tries(attempt)).map(({ one, result }) => {
        const verdict = isBoard(result.value) && judge(result.value, result);
        return verdict
          ? { input: one.input, on: result, ...verdict }
          : undefined;
      }),
    );
  return {
    eachBoard,
    size: async (attempt) =>
      worstOf(
        (await tries(attempt)).map(({ one, result }) => verdictOn(one, result)),
      ),
    separateRows: eachBoard((_, result) => sharesRows(result)),
    returnsABoard: async (attempt) =>
      (await tries(attempt)).some(({ result }) => isBoard(result.value)),
  };
}
