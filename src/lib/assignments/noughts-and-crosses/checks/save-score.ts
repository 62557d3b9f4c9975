import { LEADERBOARD_FILE } from "../../../engines/noughts-and-crosses/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import { advice, check, once, rubricFunction } from "../../../judge/check.ts";
import { show } from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  passed,
  stopped,
  untilFailure,
  type Verdict,
} from "../../../judge/verdict.ts";
import {
  type Files,
  holds,
  load,
  type Score,
  STARTS,
  save,
} from "../round-trip.ts";

const FIRST: Score = ["Alpha", 3];

/** Saves the scores, then loads them with the learner's load_scores or, failing that, ours. */
async function roundTrip(
  t: Attempt,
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
  const { files = {}, stop } = await save(t, start, scores);
  if (stop) return stopped(stop, evidence);

  let loaded = await load(t, files);
  const complete = (): boolean =>
    kept.every((score) => holds(loaded.value, score));
  if (!complete() && !(await t.otherPasses("load_scores", "reads")))
    loaded = await t.call(
      { name: "load_scores", substitutes: ["load_scores"] },
      { files },
    );
  return complete()
    ? PASS
    : fail(
        message,
        `Loading it gives ${loaded.stop?.type ?? show(loaded.value)}.`,
        evidence,
      );
}

/** One score saved from each start in turn, until that works. */
const firstSaves = once(async (t: Attempt): Promise<Verdict[]> => {
  const tries: Verdict[] = [];
  for (const start of STARTS) {
    tries.push(
      await roundTrip(
        t,
        start,
        [FIRST],
        [FIRST],
        "The score was not saved in a form that load_scores reads back.",
      ),
    );
    if (tries.at(-1)?.status !== "fail") break;
  }
  return tries;
});

async function workingStart(t: Attempt): Promise<Files> {
  return STARTS[(await firstSaves(t)).findIndex(passed)];
}

async function judgeSaving(t: Attempt): Promise<Verdict> {
  const tries = await firstSaves(t);
  return tries.find(({ status }) => status !== "fail") ?? tries[0];
}

async function judgeCreating(t: Attempt): Promise<Verdict> {
  const [fromNothing] = await firstSaves(t);
  // Assuming that the file exists is one fault, if load_scores has it too.
  if (!passed(fromNothing) && (await t.otherPasses("load_scores", "no-file")))
    return {
      ...fromNothing,
      message: `It cannot create the file. ${fromNothing.message}`,
    };
  const { files = {} } = await save(t, await workingStart(t), [FIRST]);
  const names = Object.keys(files);
  if (names.some((name) => name.toLowerCase().endsWith(LEADERBOARD_FILE)))
    return PASS;
  return fail(
    `The scores must be kept in ${LEADERBOARD_FILE}.`,
    names.join(", "),
    { input: ["save_score(3)"], expected: LEADERBOARD_FILE },
  );
}

async function judgeKeeping(t: Attempt): Promise<Verdict> {
  const start = await workingStart(t);
  const others: Score[] = [
    ["Bravo", 12],
    ["Charlie", 5],
  ];
  const all = [FIRST, ...others];
  const why =
    "Other players were lost. Load the old scores, add this one, and write them all back.";
  const verdict = await roundTrip(t, start, all, all, why);
  return passed(verdict)
    ? roundTrip(t, start, [...all, ["Alpha", 7]], others, why)
    : verdict;
}

async function judgeAnyScore(t: Attempt): Promise<Verdict> {
  const start = await workingStart(t);
  const why =
    "Zero and negative totals are real scores, and must be saved too.";
  return untilFailure([-4, 0], (score) =>
    roundTrip(t, start, [["Alpha", score]], [["Alpha", score]], why),
  );
}

async function judgeDamaged(t: Attempt): Promise<Verdict> {
  const damaged = '{"Bravo": 12, "Char';
  const { files } = await save(t, { [LEADERBOARD_FILE]: damaged }, [FIRST]);
  return files?.[LEADERBOARD_FILE]?.includes(damaged)
    ? PASS
    : note(
        "It writes over a damaged file, and so loses any scores that could have been rescued.",
      );
}

export default rubricFunction("save_score", {
  uses: ["load_scores"],
  checks: {
    saves: check(
      "Asks for a name, and saves the score so that it loads again",
      3,
      { judge: judgeSaving },
    ),
    creates: check("Creates leaderboard.txt when there is none", 2, {
      after: "saves",
      judge: judgeCreating,
    }),
    keeps: check("Keeps the other players' scores", 4, {
      after: "saves",
      judge: judgeKeeping,
    }),
    "any-score": check("Saves a score of zero or below", 1, {
      after: "saves",
      judge: judgeAnyScore,
    }),
    damaged: advice("Leaves a damaged file alone", {
      after: "saves",
      judge: judgeDamaged,
    }),
  },
});
