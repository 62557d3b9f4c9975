import { INPUT_FILE } from "../../engines/life-board/index.ts";
import type { Case, Trial } from "../trial.ts";
import { note, PASS, type Position, passed, type Verdict } from "../verdict.ts";
import { judgeMessages, judgeNegatives, judgeSkipping } from "./bad-entries.ts";
import { FILE_NAME, type Reader, reader, unless } from "./data-files.ts";
import { lifeCheck, OTHER_SIZES, SIDE, type Style } from "./style.ts";

const NOT_MARKED =
  "Each line names one cell, which must become MARK_LIVE. No other cell may change.";

function diagonal(read: Reader, side: number): Case {
  const live: Position[] = [
    [0, 0],
    [side - 1, side - 1],
  ];
  return read(
    {
      size: [side, side],
      lines: live.map((cell) => cell.join(" ")),
      live,
      already: [[1, 1]],
    },
    unless(NOT_MARKED),
  );
}

function offDiagonal(read: Reader, side: number): Case {
  return read(
    { size: [side, side], lines: ["0 1"], live: [[0, 1]] },
    (outcome) =>
      unless(
        outcome.shows([[1, 0]])
          ? "Row and column are swapped. The first number is the row."
          : NOT_MARKED,
      )(outcome),
  );
}

function farCorner(read: Reader, [rows, cols]: number[]): Case {
  const corner: Position = [rows - 1, cols - 1];
  const line = corner.join(" ");
  return read(
    { size: [rows, cols], lines: [line], live: [corner] },
    unless(
      "A cell of this board was refused. Compare the row with len(board), and the column with len(board[row]).",
    ),
  );
}

async function judgeFileName(
  trial: Trial<Style>,
  read: Reader,
): Promise<Verdict> {
  const { call, evidence, judge } = diagonal(read, SIDE);
  const files = { ...call.files, [INPUT_FILE]: "5 5" };
  const verdict = await trial.firstFailure([
    { call: { ...call, files }, evidence, judge },
  ]);
  return passed(verdict)
    ? PASS
    : {
        ...verdict,
        message: `It read another file than '${FILE_NAME}'. Open the fileName argument, not a fixed name.`,
      };
}

async function advice(trial: Trial<Style>, read: Reader): Promise<Verdict> {
  const tidy = diagonal(read, SIDE);
  const withFile = (text: string): Case => ({
    ...tidy,
    call: { ...tidy.call, files: { [FILE_NAME]: text } },
  });
  const tries: [string, Case][] = [
    ["a blank line", withFile("0 0\n\n9 9\n")],
    ["a comma between the numbers", withFile("0,0\n9,9\n")],
    [
      "a missing file",
      { ...tidy, call: { ...tidy.call, files: {} }, judge: () => undefined },
    ],
  ];
  const unhandled: string[] = [];
  for (const [what, one] of tries) {
    if (!passed(await trial.firstFailure([one]))) unhandled.push(what);
  }
  return unhandled.length
    ? note(`It could also cope with: ${unhandled.join("; ")}.`)
    : PASS;
}

/** Judges plain entries, and finds files that it can read, on which to judge the rest. */
async function workingReader(
  trial: Trial<Style>,
): Promise<{ marks: Verdict; read?: Reader }> {
  let usual: Verdict | undefined;
  // Whether a file ends with a line break is a matter of blank lines, so either will do.
  for (const [ending, first] of [
    ["", 0],
    ["\n", 0],
    ["", 1],
  ] as const) {
    const read = reader(trial.style, ending, first);
    const verdict = await trial.decidedByLast(
      [3, SIDE].map((side) => diagonal(read, side)),
    );
    usual ??= verdict;
    if (verdict.status === "review") break;
    if (passed(verdict)) {
      return {
        read,
        marks: first
          ? {
              ...usual,
              message:
                "It counts rows and columns from 1. The file counts them from 0.",
            }
          : PASS,
      };
    }
  }
  return { marks: usual as Verdict };
}

export const populateBoardFromFile = lifeCheck({
  name: "PopulateBoardFromFile",
  uses: ["InitializeBoard", "DisplayBoard"],
  criteria: {
    marks: {
      title: "Marks the cells that the file names, and no others",
      marks: 10,
    },
    "row-first": {
      title: "Reads the row first and the column second",
      marks: 6,
    },
    "any-size": { title: "Works on a board of any size and shape", marks: 3 },
    "file-name": { title: "Opens the file that it is given", marks: 2 },
    "reads-on": { title: "Skips a bad entry and reads on", marks: 10 },
    negatives: { title: "Treats a negative number as off the board", marks: 6 },
    messages: { title: "Prints a message that shows each bad entry", marks: 8 },
    untidy: {
      title: "Copes with blank lines, commas and a missing file",
      marks: 0,
    },
  },
  async judge(trial) {
    const { marks, read } = await workingReader(trial);
    if (!read) return { marks };

    const rowFirst = await trial.decidedByLast(
      [2, SIDE].map((side) => offDiagonal(read, side)),
    );
    const skipping = await judgeSkipping(trial, read);
    const negatives = await judgeNegatives(trial, read, skipping);
    const sizes = passed(rowFirst)
      ? OTHER_SIZES
      : [
          [2, 2],
          [12, 12],
        ];
    return {
      marks,
      "row-first": rowFirst,
      "any-size": await trial.firstFailure(
        sizes.map((size) => farCorner(read, size)),
      ),
      "file-name": await judgeFileName(trial, read),
      "reads-on": skipping,
      negatives,
      messages: await judgeMessages(trial, read, negatives),
      untidy: await advice(trial, read),
    };
  },
});
