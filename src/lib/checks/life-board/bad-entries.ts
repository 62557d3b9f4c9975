import type { Case, Trial } from "../trial.ts";
import { printed, printedExhibit, showsNumber } from "../values.ts";
import {
  fail,
  note,
  PASS,
  type Position,
  passed,
  type Verdict,
  verdictOn,
} from "../verdict.ts";
import type { Outcome, Reader } from "./data-files.ts";
import { SIDE, type Style } from "./style.ts";

const SMALL = 3;

/** Bad lines for a square board, each with the value that its message must show. */
function badLines(side: number): [line: string, value: string][] {
  return [
    ["0 0a", "0a"],
    ["zz 0", "zz"],
    ["0.5 0", "0.5"],
    [`${side} ${side}`, `${side}`],
    [`${side} 0`, `${side}`],
    [`0 ${side}`, `${side}`],
    ["47 0", "47"],
    ["58", "58"],
  ];
}

const NEGATIVE: [
  line: string,
  value: string,
  wrapped: (side: number) => Position,
][] = [
  ["-1 0", "-1", (side) => [side - 1, 0]],
  ["0 -1", "-1", (side) => [0, side - 1]],
];

/** The good lines are on the diagonal, so swapping row and column does not show here. */
function between(
  read: Reader,
  side: number,
  line: string,
  judge: Parameters<Reader>[1],
): Case {
  return read(
    {
      size: [side, side],
      lines: ["1 1", line, "2 2"],
      live: [
        [1, 1],
        [2, 2],
      ],
    },
    judge,
  );
}

function notSkipped({ correct, shows, actual }: Outcome): Verdict | undefined {
  if (correct) return undefined;
  const stopsReading = shows([[1, 1]]) || shows([]);
  return fail(
    stopsReading
      ? "Reading stopped at the bad entry. Report it, then go on to the next line."
      : "A bad entry changed the board. Report it and take no other action.",
    { actual },
  );
}

function unreported(value: string): (outcome: Outcome) => Verdict | undefined {
  return ({ result, first }) => {
    const text = printed(result);
    if (
      /^-?\d+$/.test(value)
        ? [0, first].some((shift) => showsNumber(text, Number(value) + shift))
        : text.includes(value)
    )
      return undefined;
    return fail(
      text.trim()
        ? "The message does not show the bad entry. Put its values in the message."
        : "A bad entry got no message. Print one that shows its values.",
      {
        expected: `A message that shows ${value}.`,
        actual: printedExhibit(result),
      },
    );
  };
}

async function firstOf(verdicts: (() => Promise<Verdict>)[]): Promise<Verdict> {
  for (const next of verdicts) {
    const verdict = await next();
    if (!passed(verdict)) return verdict;
  }
  return PASS;
}

export async function judgeSkipping(
  trial: Trial<Style>,
  read: Reader,
): Promise<Verdict> {
  const skipping = await firstOf(
    badLines(SIDE).map(
      (_, i) => () =>
        trial.decidedByLast(
          [SMALL, SIDE].map((side) =>
            between(read, side, badLines(side)[i][0], notSkipped),
          ),
        ),
    ),
  );
  if (!passed(skipping)) return skipping;

  const takesFirstTwo = note(
    "A line of three numbers is read as its first two. It would be safer to report it.",
  );
  return trial.firstFailure([
    between(read, SIDE, "0 0 0", (outcome) =>
      outcome.shows([
        [0, 0],
        [1, 1],
        [2, 2],
      ])
        ? takesFirstTwo
        : notSkipped(outcome),
    ),
  ]);
}

export function judgeNegatives(
  trial: Trial<Style>,
  read: Reader,
  skipping: Verdict,
): Promise<Verdict> {
  const wraps =
    "A negative number wrapped round to the far side of the board. Test that the row and column are at least 0.";
  const judge = (side: number) => (outcome: Outcome) => {
    const wrapped = NEGATIVE.some(([, , at]) =>
      outcome.shows([at(side), [1, 1], [2, 2]]),
    );
    if (wrapped) return fail(wraps, { actual: outcome.actual });
    // Giving up at any bad entry has been charged already.
    return !passed(skipping) && outcome.shows([[1, 1]])
      ? undefined
      : notSkipped(outcome);
  };
  return firstOf(
    NEGATIVE.map(
      ([line]) =>
        () =>
          trial.decidedByLast(
            [SMALL, SIDE].map((side) => between(read, side, line, judge(side))),
          ),
    ),
  );
}

/** Judged on the entries that it did not crash on or wrap, as those have been charged. */
export async function judgeMessages(
  trial: Trial<Style>,
  read: Reader,
  negatives: Verdict,
): Promise<Verdict | undefined> {
  const lines = [...badLines(SIDE), ...(passed(negatives) ? NEGATIVE : [])];
  const cases = lines.map(([line, value]) =>
    between(read, SIDE, line, unreported(value)),
  );
  const results = await trial.run(cases.map(({ call }) => call));
  const verdicts = cases
    .map((one, i) => verdictOn(one, results[i]))
    .filter(({ stop }) => !stop);
  return verdicts.find((verdict) => !passed(verdict)) ?? verdicts[0];
}
