import { LEADERBOARD_FILE } from "../../../engines/noughts-and-crosses/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import type { Case } from "../../../judge/case.ts";
import { advice, check, rubricFunction } from "../../../judge/check.ts";
import {
  entriesOf,
  printed,
  printedExhibit,
  show,
  showsNumber,
} from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  raised,
  type Verdict,
} from "../../../judge/verdict.ts";
import type { Value } from "../../../runtime/program.ts";
import { load, type Score, save } from "../round-trip.ts";

const SCORES: Score[] = [
  ["Alpha", 17],
  ["Bravo", -23],
  ["Delta", 0],
  ["Echo", 17],
  ["Golf", 35],
  ["Hotel", -41],
  ["India", 52],
  ["Kilo", 68],
  ["Lima", -74],
  ["Metro", 86],
  ["Sierra", 93],
  ["Tango", 29],
];

/** The file holds someone else, to show up a function that reads it and ignores its argument. */
const files = { [LEADERBOARD_FILE]: '{"Zulu": 1}' };

/** Whether the score is on the name's line or, in a layout of several lines each, next to it. */
function shown(lines: string[], [name, score]: Score): boolean {
  const hasName = (line: string, [who]: Score): boolean =>
    line.includes(who.toLowerCase());
  const at = lines.findIndex((line) => hasName(line, [name, score]));
  const beside = [lines[at + 1], lines[at - 1]].filter(
    (line = "") => !SCORES.some((other) => hasName(line, other)),
  );
  return (
    at >= 0 &&
    [lines[at], ...beside].some((line = "") => showsNumber(line, score))
  );
}

function displaying(scores: Score[], asSaved: (score: number) => Value): Case {
  const leaders = {
    dict: scores.map(([name, score]): [Value, Value] => [name, asSaved(score)]),
  };
  return {
    args: [leaders],
    typed: ["", ""],
    input: [`display_leaderboard(${show(leaders)})`],
    expected: scores.map((score) => score.join(" ")).join("\n"),
    judge(result) {
      const lines = printed(result).toLowerCase().split("\n");
      const missing = scores.find((score) => !shown(lines, score));
      if (!missing) return undefined;
      const message = /zulu/i.test(printed(result))
        ? "It shows the scores in the file. Show the dictionary that it is given."
        : `${missing[0]} is not shown with the score ${missing[1]}. Print every name with its score.`;
      return fail(message, printedExhibit(result));
    },
  };
}

async function judgeShowing(t: Attempt): Promise<Verdict> {
  const judged = (asSaved: (score: number) => Value): Promise<Verdict> =>
    t.firstFailure(
      [1, 3, SCORES.length].map((count) =>
        displaying(SCORES.slice(0, count), asSaved),
      ),
      { files },
    );
  const verdict = await judged((score) => score);
  if (!raised(verdict.stop)) return verdict;
  // Its own load_scores may hand it each score as text, or in a list.
  const saved = await save(t, {}, [["Alpha", 3]]);
  const own = entriesOf((await load(t, saved.files ?? {})).value)?.[0]?.[1];
  if (typeof own === "string") return judged(String);
  return Array.isArray(own) ? judged((score) => [score]) : verdict;
}

async function judgeEmpty(t: Attempt): Promise<Verdict> {
  const { stop } = await t.call({ args: [{ dict: [] }], typed: ["", ""] });
  return stop ? note("It crashes when nobody has saved a score.") : PASS;
}

export default rubricFunction("display_leaderboard", {
  uses: ["load_scores"],
  checks: {
    shows: check(
      "Prints every name and score in the dictionary that it is given",
      5,
      { judge: judgeShowing },
    ),
    empty: advice("Copes with an empty leaderboard", {
      after: "shows",
      judge: judgeEmpty,
    }),
  },
});
