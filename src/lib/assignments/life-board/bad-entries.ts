/** How PopulateBoardFromFile treats a line that names no cell of the board. */

import type { Attempt } from "../../judge/attempt.ts";
import type { Case } from "../../judge/case.ts";
import { printed, printedExhibit, showsNumber } from "../../judge/values.ts";
import {
  fail,
  note,
  passed,
  untilFailure,
  type Verdict,
  worstOf,
} from "../../judge/verdict.ts";
import { SIDE } from "./conventions.ts";
import type { Outcome, Reader } from "./data-files.ts";

type Judge = (outcome: Outcome) => Verdict | undefined;

const SIDES = [3, SIDE];
const NEGATIVE = ["-1 0", "0 -1"];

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

/** The good lines are on the diagonal, so swapping row and column does not show here. */
function between(read: Reader, side: number, line: string, judge: Judge): Case {
  return read(
    { size: [side, side], lines: ["1 1", line, "2 2"], live: "1 1, 2 2" },
    judge,
  );
}

const notSkipped: Judge = ({ correct, shows, actual }) => {
  if (correct) return undefined;
  return fail(
    shows("1 1") || shows("")
      ? "Reading stopped at the bad entry. Report it, then go on to the next line."
      : "A bad entry changed the board. Report it and take no other action.",
    actual,
  );
};

function unreported(value: string): Judge {
  return ({ result, first }) => {
    const text = printed(result);
    const shown = /^-?\d+$/.test(value)
      ? [0, first].some((shift) => showsNumber(text, Number(value) + shift))
      : text.includes(value);
    if (shown) return undefined;
    return fail(
      text.trim()
        ? "The message does not show the bad entry. Put its values in the message."
        : "A bad entry got no message. Print one that shows its values.",
      printedExhibit(result),
      { expected: `A message that shows ${value}.` },
    );
  };
}

export async function judgeSkipping(
  t: Attempt,
  read: Reader,
): Promise<Verdict> {
  const skipping = await untilFailure([...badLines(SIDE).keys()], (i) =>
    t.decidedByLast(
      SIDES.map((side) =>
        between(read, side, badLines(side)[i][0], notSkipped),
      ),
    ),
  );
  if (!passed(skipping)) return skipping;
  return t.firstFailure([
    between(read, SIDE, "0 0 0", (outcome) =>
      outcome.shows("0 0, 1 1, 2 2")
        ? note(
            "A line of three numbers is read as its first two. It would be safer to report it.",
          )
        : notSkipped(outcome),
    ),
  ]);
}

export async function judgeNegatives(
  t: Attempt,
  read: Reader,
): Promise<Verdict> {
  const readsOn = await t.passes("reads-on");
  const judge =
    (last: number): Judge =>
    (outcome) => {
      if (
        [`${last} 0`, `0 ${last}`].some((far) =>
          outcome.shows(`${far}, 1 1, 2 2`),
        )
      )
        return fail(
          "A negative number wrapped round to the far side of the board. Test that the row and column are at least 0.",
          outcome.actual,
        );
      // Giving up at any bad entry has been charged already.
      return !readsOn && outcome.shows("1 1") ? undefined : notSkipped(outcome);
    };
  return untilFailure(NEGATIVE, (line) =>
    t.decidedByLast(
      SIDES.map((side) => between(read, side, line, judge(side - 1))),
    ),
  );
}

/** Judged on the entries that it did not crash on or wrap, as those have been charged. */
export async function judgeMessages(
  t: Attempt,
  read: Reader,
): Promise<Verdict | undefined> {
  const negative = (await t.passes("negatives")) ? NEGATIVE : [];
  const lines = [...badLines(SIDE), ...negative.map((line) => [line, "-1"])];
  const verdicts = await t.judgeEach(
    lines.map(([line, value]) => between(read, SIDE, line, unreported(value))),
  );
  const returned = verdicts.filter(({ stop }) => !stop);
  return returned.length > 0 ? worstOf(returned) : undefined;
}
