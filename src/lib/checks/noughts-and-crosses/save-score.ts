import { LEADERBOARD_FILE } from "../../engines/noughts-and-crosses/index.ts";
import type { Trial } from "../trial.ts";
import { show } from "../values.ts";
import { fail, note, PASS, passed, stopped, type Verdict } from "../verdict.ts";
import {
  type Files,
  holds,
  load,
  type Score,
  STARTS,
  save,
} from "./round-trip.ts";
import { gameCheck } from "./style.ts";

const FIRST: Score = ["Alpha", 3];

/** Saves the scores, then loads them with the learner's load_scores or, failing that, ours. */
async function roundTrip(
  trial: Trial<unknown>,
  start: Files,
  scores: Score[],
  kept: Score[],
  message: string,
): Promise<Verdict> {
  const before =
    LEADERBOARD_FILE in start
      ? "An empty leaderboard."
      : `There is no ${LEADERBOARD_FILE}.`;
  const evidence = {
    input: [
      [
        before,
        ...scores.map(
          ([name, score]) =>
            `save_score(${score}), and the player types ${name}.`,
        ),
      ].join("\n"),
    ],
    expected: `The leaderboard holds ${show({ dict: kept })}.`,
  };
  const { files = {}, stop } = await save(trial, start, scores);
  if (stop) return stopped(stop, evidence);

  let loaded = await load(trial, files);
  const complete = (): boolean =>
    kept.every((score) => holds(loaded.value, score));
  const { reads } = complete() ? {} : await trial.verdictsOf("load_scores");
  if (reads && !passed(reads))
    loaded = await trial.call(
      { name: "load_scores", substitutes: ["load_scores"] },
      { files },
    );
  return complete()
    ? PASS
    : fail(message, {
        ...evidence,
        actual: `Loading it gives ${loaded.stop?.type ?? show(loaded.value)}.`,
      });
}

async function judgeCreating(
  trial: Trial<unknown>,
  fromNothing: Verdict,
  start: Files,
): Promise<Verdict> {
  if (!passed(fromNothing)) {
    // Assuming that the file exists is one fault, if load_scores has it too.
    const { "no-file": noFile } = await trial.verdictsOf("load_scores");
    if (noFile && passed(noFile))
      return {
        ...fromNothing,
        message: `It cannot create the file. ${fromNothing.message}`,
      };
  }
  const names = Object.keys((await save(trial, start, [FIRST])).files ?? {});
  if (names.some((name) => name.toLowerCase().endsWith(LEADERBOARD_FILE)))
    return PASS;
  return fail(`The scores must be kept in ${LEADERBOARD_FILE}.`, {
    input: ["save_score(3)"],
    expected: LEADERBOARD_FILE,
    actual: names.join(", "),
  });
}

async function judgeDamaged(trial: Trial<unknown>): Promise<Verdict> {
  const damaged = '{"Bravo": 12, "Char';
  const { files } = await save(trial, { [LEADERBOARD_FILE]: damaged }, [FIRST]);
  return files?.[LEADERBOARD_FILE]?.includes(damaged)
    ? PASS
    : note(
        "It writes over a damaged file, and so loses any scores that could have been rescued.",
      );
}

export const saveScore = gameCheck({
  name: "save_score",
  uses: ["load_scores"],
  criteria: {
    saves: {
      title: "Asks for a name, and saves the score so that it loads again",
      marks: 3,
    },
    creates: { title: "Creates leaderboard.txt when there is none", marks: 2 },
    keeps: { title: "Keeps the other players' scores", marks: 4 },
    "any-score": { title: "Saves a score of zero or below", marks: 1 },
    damaged: { title: "Leaves a damaged file alone", marks: 0 },
  },
  async judge(trial) {
    const tries: Verdict[] = [];
    for (const start of STARTS) {
      tries.push(
        await roundTrip(
          trial,
          start,
          [FIRST],
          [FIRST],
          "The score was not saved in a form that load_scores reads back.",
        ),
      );
      if (tries[tries.length - 1].status !== "fail") break;
    }
    const start = STARTS[tries.findIndex(passed)];
    if (!start)
      return {
        saves: tries.find(({ status }) => status === "review") ?? tries[0],
      };

    const others: Score[] = [
      ["Bravo", 12],
      ["Charlie", 5],
    ];
    const saved = (score: Score): Promise<Verdict> =>
      roundTrip(
        trial,
        start,
        [score],
        [score],
        "Zero and negative totals are real scores, and must be saved too.",
      );
    const negative = await saved(["Alpha", -4]);
    const lost =
      "Other players were lost. Load the old scores, add this one, and write them all back.";
    const keeps = await roundTrip(
      trial,
      start,
      [FIRST, ...others],
      [FIRST, ...others],
      lost,
    );
    return {
      saves: PASS,
      damaged: await judgeDamaged(trial),
      creates: await judgeCreating(trial, tries[0], start),
      keeps: passed(keeps)
        ? await roundTrip(
            trial,
            start,
            [FIRST, ...others, ["Alpha", 7]],
            others,
            lost,
          )
        : keeps,
      "any-score": passed(negative) ? await saved(["Alpha", 0]) : negative,
    };
  },
});
