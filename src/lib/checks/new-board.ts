/** What Create2DArray and create_grid must both get right. */

import type { Result, Value } from "../runtime/program.ts";
import type { Trial } from "./trial.ts";
import { entriesOf, hasSize, isBoard, show } from "./values.ts";
import {
  fail,
  PASS,
  passed,
  review,
  type Verdict,
  verdictOn,
} from "./verdict.ts";

const SIZES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
  [2, 3],
  [3, 2],
  [10, 10],
  [7, 13],
  [30, 40],
];
const MAX_CELLS = 250_000;

/** A lent helper runs outside the learner's limits, so it refuses an absurd size. */
export function checkedSize(rows: Value, cols: Value): [number, number] {
  const size: [number, number] = [Number(rows), Number(cols)];
  if (!size.every((n) => n >= 1) || size[0] * size[1] > MAX_CELLS)
    throw new RangeError("size");
  return size;
}

function wrongSize(
  { value }: Result,
  rows: number,
  cols: number,
): Verdict | undefined {
  const actual = show(value);
  if (hasSize(value, rows, cols)) return undefined;
  if (hasSize(value, cols, rows))
    return fail(
      "Rows and columns are swapped. The first number is how many rows there are.",
      { actual },
    );
  if (isBoard(value))
    return fail(
      "The board is the wrong size. Use the two arguments as its rows and columns.",
      { actual },
    );
  const otherType =
    entriesOf(value)?.length ||
    (Array.isArray(value) && value.length === rows * cols);
  if (otherType)
    return review(
      "The board is not a list of lists, so a person must judge it.",
      { actual },
    );
  return fail("It must return a list that holds one list for each row.", {
    actual,
  });
}

interface NewBoards {
  size: Verdict;
  /** Left out, like `boards`, when no call returned a board. */
  separateRows?: Verdict;
  boards?: { input: string[]; board: Value[][] }[];
}

/** Calls the function at each size, with `moreArgs` after the rows and columns. */
export async function newBoards(
  trial: Trial<unknown>,
  ...moreArgs: Value[]
): Promise<NewBoards> {
  const results = await trial.run(
    SIZES.map((size) => ({ args: [...size, ...moreArgs] })),
  );
  const tries = SIZES.map(([rows, cols], index) => {
    const input = [`${trial.name}(${[rows, cols, ...moreArgs].join(", ")})`];
    const evidence = {
      input,
      expected: `A list of lists, ${rows} by ${cols}.`,
    };
    const verdict = verdictOn(
      { evidence, judge: (result) => wrongSize(result, rows, cols) },
      results[index],
    );
    return { input, verdict, ...results[index] };
  });

  const size = tries.find(({ verdict }) => !passed(verdict))?.verdict ?? PASS;
  const boards = tries.flatMap(({ input, value }) =>
    isBoard(value) ? [{ input, board: value }] : [],
  );
  if (boards.length === 0) return { size };
  const shared = tries.find(({ sharedRows }) => sharedRows);
  const separateRows = shared
    ? fail(
        "The rows are one shared list, so changing a cell changes its whole column. Make a new list for each row.",
        {
          input: shared.input,
          expected: "Each row is a list of its own.",
          actual: "Two rows are the same list.",
        },
      )
    : PASS;
  return { size, separateRows, boards };
}
