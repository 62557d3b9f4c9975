import { INPUT_FILE } from "../../../engines/life-board/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import type { Case } from "../../../judge/case.ts";
import {
  advice,
  check,
  deduction,
  type Method,
  once,
  rubricFunction,
} from "../../../judge/check.ts";
import { note, PASS, passed, type Verdict } from "../../../judge/verdict.ts";
import { sizes } from "../../new-board.ts";
import {
  judgeEntryCount,
  judgeMessages,
  judgeNegatives,
  judgeSkipping,
} from "../bad-entries.ts";
import { type Conventions, OTHER_SIZES, SIDE } from "../conventions.ts";
import {
  type Allowances,
  FILE_NAME,
  type Reader,
  reader,
  unless,
} from "../data-files.ts";

const NOT_MARKED =
  "Each line names one cell, which must become MARK_LIVE. No other cell may change.";

function marking(
  read: Reader,
  side: number,
  lines: string[],
  already?: string,
): Case {
  return read(
    { size: [side, side], lines, live: lines.join(", "), already },
    unless(NOT_MARKED),
  );
}

function corners(read: Reader, side: number): Case {
  return marking(read, side, ["0 0", `${side - 1} ${side - 1}`], "1 1");
}

function inner(read: Reader): Case {
  return marking(read, SIDE, ["2 2", "7 7"]);
}

/** Judges plain entries, and finds a kind of file that it can read, on which to judge the rest. */
const plainReading = once(
  async (
    t: Attempt<Conventions>,
  ): Promise<{ verdict: Verdict; read?: Reader }> => {
    const allowing = (allowances?: Allowances): Reader =>
      reader(t.conventions, allowances);
    const tried = (read: Reader): Promise<Verdict> =>
      t.decidedByLast([3, SIDE].map((side) => corners(read, side)));
    const verdict = await tried(allowing());
    if (verdict.status !== "fail")
      return { verdict, read: passed(verdict) ? allowing() : undefined };
    // Whether a file ends with a line break is a matter of blank lines, so either will do.
    const [ended, fromOne] = [
      allowing({ ended: true }),
      allowing({ fromOne: true }),
    ];
    if (passed(await tried(ended))) return { verdict: PASS, read: ended };
    const message =
      "It counts rows and columns from 1. The file counts them from 0.";
    if (passed(await tried(fromOne)))
      return { verdict: { ...verdict, message }, read: fromOne };
    for (const read of [allowing(), ended, allowing({ lenient: true })]) {
      if (passed(await t.firstFailure([inner(read)]))) return { verdict, read };
    }
    return { verdict };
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

/** A function that misses the corners has been charged for it, so is then kept off the border. */
async function margin(t: Attempt): Promise<number> {
  return (await t.passes("marks")) ? 0 : 1;
}

async function judgeRowFirst(t: Attempt, read: Reader): Promise<Verdict> {
  const row = await margin(t);
  const [cell, swapped] = [`${row} ${row + 1}`, `${row + 1} ${row}`];
  return t.decidedByLast(
    [2 + 2 * row, SIDE].map((side) =>
      read({ size: [side, side], lines: [cell], live: cell }, (outcome) =>
        unless(
          outcome.shows(swapped)
            ? "Row and column are swapped. The first number is the row."
            : NOT_MARKED,
        )(outcome),
      ),
    ),
  );
}

async function judgeAnySize(t: Attempt, read: Reader): Promise<Verdict> {
  const inset = await margin(t);
  const fair = (await t.passes("row-first")) ? OTHER_SIZES : sizes("2x2 12x12");
  const why =
    "It does not mark this cell, on a board of this size. Compare the row with len(board), and the column with len(board[row]).";
  return t.firstFailure(
    fair
      .filter((size) => Math.min(...size) > 2 * inset)
      .map((size) => {
        const corner = size.map((length) => length - 1 - inset).join(" ");
        return read({ size, lines: [corner], live: corner }, unless(why));
      }),
  );
}

async function judgeFileName(t: Attempt, read: Reader): Promise<Verdict> {
  const usual = inner(read);
  const verdict = await t.firstFailure([
    { ...usual, files: { ...usual.files, [INPUT_FILE]: "5 5" } },
  ]);
  const message = `It read another file than '${FILE_NAME}'. Open the fileName argument, not a fixed name.`;
  return verdict.status === "fail" ? { ...verdict, message } : verdict;
}

async function judgeUntidy(t: Attempt, read: Reader): Promise<Verdict> {
  const tidy = inner(read);
  const text = tidy.files?.[FILE_NAME] ?? "";
  const tries: Record<string, Partial<Case>> = {
    "a blank line": { files: { [FILE_NAME]: text.replace("\n", "\n\n") } },
    "a comma between the numbers": {
      files: { [FILE_NAME]: text.replaceAll(" ", ",") },
    },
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
    "two-entries": deduction(
      "Reports and skips a line that has not two entries",
      { ...onceItReads(judgeEntryCount), after: "reads-on" },
    ),
    untidy: advice(
      "Copes with blank lines, commas and a missing file",
      onceItReads(judgeUntidy),
    ),
  },
});
