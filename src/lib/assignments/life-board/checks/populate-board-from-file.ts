import { INPUT_FILE } from "../../../engines/life-board/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import type { Case } from "../../../judge/case.ts";
import {
  advice,
  check,
  type Method,
  once,
  rubricFunction,
} from "../../../judge/check.ts";
import { note, PASS, passed, type Verdict } from "../../../judge/verdict.ts";
import { type Size, sizes } from "../../new-board.ts";
import {
  judgeMessages,
  judgeNegatives,
  judgeSkipping,
} from "../bad-entries.ts";
import { type Conventions, OTHER_SIZES, SIDE } from "../conventions.ts";
import { FILE_NAME, type Reader, reader, unless } from "../data-files.ts";

const NOT_MARKED =
  "Each line names one cell, which must become MARK_LIVE. No other cell may change.";

function diagonal(read: Reader, side: number): Case {
  const lines = ["0 0", `${side - 1} ${side - 1}`];
  return read(
    { size: [side, side], lines, live: lines.join(", "), already: "1 1" },
    unless(NOT_MARKED),
  );
}

function offDiagonal(read: Reader, side: number): Case {
  return read({ size: [side, side], lines: ["0 1"], live: "0 1" }, (outcome) =>
    unless(
      outcome.shows("1 0")
        ? "Row and column are swapped. The first number is the row."
        : NOT_MARKED,
    )(outcome),
  );
}

function farCorner(read: Reader, size: Size): Case {
  const corner = `${size[0] - 1} ${size[1] - 1}`;
  return read(
    { size, lines: [corner], live: corner },
    unless(
      "A cell of this board was refused. Compare the row with len(board), and the column with len(board[row]).",
    ),
  );
}

/** Judges plain entries, and finds a kind of file that it can read, on which to judge the rest. */
const plainReading = once(
  async (
    t: Attempt<Conventions>,
  ): Promise<{ verdict: Verdict; read?: Reader }> => {
    const tried = (read: Reader): Promise<Verdict> =>
      t.decidedByLast([3, SIDE].map((side) => diagonal(read, side)));
    const usual = reader(t.conventions, "");
    const verdict = await tried(usual);
    if (verdict.status !== "fail")
      return { verdict, read: passed(verdict) ? usual : undefined };
    // Whether a file ends with a line break is a matter of blank lines, so either will do.
    const ended = reader(t.conventions, "\n");
    if (passed(await tried(ended))) return { verdict: PASS, read: ended };
    const fromOne = reader(t.conventions, "", 1);
    const message =
      "It counts rows and columns from 1. The file counts them from 0.";
    return passed(await tried(fromOne))
      ? { verdict: { ...verdict, message }, read: fromOne }
      : { verdict };
  },
);

/** A check that needs a kind of file that the function can read. */
function onceItReads(
  judge: (t: Attempt, read: Reader) => Promise<Verdict | undefined>,
): Method<Conventions> {
  const readerOf = async (
    t: Attempt<Conventions>,
  ): Promise<Reader | undefined> => (await plainReading(t)).read;
  return {
    after: readerOf,
    judge: async (t) => judge(t, (await readerOf(t)) as Reader),
  };
}

function judgeRowFirst(t: Attempt, read: Reader): Promise<Verdict> {
  return t.decidedByLast([2, SIDE].map((side) => offDiagonal(read, side)));
}

async function judgeAnySize(t: Attempt, read: Reader): Promise<Verdict> {
  const fair = (await t.passes("row-first")) ? OTHER_SIZES : sizes("2x2 12x12");
  return t.firstFailure(fair.map((size) => farCorner(read, size)));
}

async function judgeFileName(t: Attempt, read: Reader): Promise<Verdict> {
  const usual = diagonal(read, SIDE);
  const files = { ...usual.files, [INPUT_FILE]: "5 5" };
  const verdict = await t.firstFailure([{ ...usual, files }]);
  const message = `It read another file than '${FILE_NAME}'. Open the fileName argument, not a fixed name.`;
  return passed(verdict) ? PASS : { ...verdict, message };
}

async function judgeUntidy(t: Attempt, read: Reader): Promise<Verdict> {
  const tidy = diagonal(read, SIDE);
  const tries: Record<string, Partial<Case>> = {
    "a blank line": { files: { [FILE_NAME]: "0 0\n\n9 9\n" } },
    "a comma between the numbers": { files: { [FILE_NAME]: "0,0\n9,9\n" } },
    "a missing file": { files: {}, judge: () => undefined },
  };
  const unhandled: string[] = [];
  for (const [what, untidy] of Object.entries(tries)) {
    if (!passed(await t.firstFailure([{ ...tidy, ...untidy }])))
      unhandled.push(what);
  }
  return unhandled.length
    ? note(`It could also cope with: ${unhandled.join("; ")}.`)
    : PASS;
}

export default rubricFunction<Conventions>("PopulateBoardFromFile", {
  uses: ["InitializeBoard", "DisplayBoard"],
  checks: {
    marks: check("Marks the cells that the file names, and no others", 10, {
      judge: async (t) => (await plainReading(t)).verdict,
    }),
    "row-first": check(
      "Reads the row first and the column second",
      6,
      onceItReads(judgeRowFirst),
    ),
    "any-size": check(
      "Works on a board of any size and shape",
      3,
      onceItReads(judgeAnySize),
    ),
    "file-name": check(
      "Opens the file that it is given",
      2,
      onceItReads(judgeFileName),
    ),
    "reads-on": check(
      "Skips a bad entry and reads on",
      10,
      onceItReads(judgeSkipping),
    ),
    negatives: check(
      "Treats a negative number as off the board",
      6,
      onceItReads(judgeNegatives),
    ),
    messages: check(
      "Prints a message that shows each bad entry",
      8,
      onceItReads(judgeMessages),
    ),
    untidy: advice(
      "Copes with blank lines, commas and a missing file",
      onceItReads(judgeUntidy),
    ),
  },
});
