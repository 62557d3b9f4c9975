import { LEADERBOARD_FILE } from "../../../engines/noughts-and-crosses/index.ts";
import {
  advice,
  check,
  deduction,
  once,
  rubricFunction,
} from "../../../judge/check.ts";
import { shortened, show } from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  passed,
  raised,
  stopped,
  untilFailure,
  type Verdict,
} from "../../../judge/verdict.ts";
import type { Result } from "../../../runtime/program.ts";
import type { GameAttempt } from "../conventions.ts";
import {
  emptyStarts,
  type Files,
  fileOf,
  holds,
  load,
  readableFile,
  type Score,
  save,
  saveEach,
  scoreOf,
  textOf,
} from "../round-trip.ts";
import { judgeSpacedName } from "../spaced-name.ts";

const FIRST: Score = ["Alpha", 3];

interface Trip {
  start: Files;
  saved: Score[];
  /** What must load again. It is everything that was saved, unless this says less. */
  kept?: Score[];
  /** Wrong scores have been charged, so only the names count. */
  namesOnly?: boolean;
  /** What to say of a name that is not in the file. */
  lost: string;
}

function whatWentWrong(
  { value, stop }: Result,
  file: string,
  { saved, kept = saved, namesOnly, lost }: Trip,
): string | undefined {
  const wrong = kept.find((one) =>
    namesOnly ? scoreOf(value, one[0]) === undefined : !holds(value, [one]),
  );
  if (!wrong) return undefined;
  const [name, score] = wrong;
  const loaded = scoreOf(value, name);
  if (loaded !== undefined)
    return `${name} comes back with ${show(loaded)}, and not ${score}. Save the score that it is given.`;
  if (!file.toLowerCase().includes(name.toLowerCase())) return lost;
  return saved.length > 1 && stop
    ? "After more than one save, load_scores can no longer read the file. Write the whole leaderboard afresh each time, in the form that load_scores reads."
    : "The score was not saved in a form that load_scores reads back.";
}

/** Saves the scores, then loads them with the learner's load_scores or, if that is broken, ours. */
async function roundTrip(t: GameAttempt, trip: Trip): Promise<Verdict> {
  const { start, saved, kept = saved } = trip;
  const { file } = t.conventions;
  const steps = [
    file in start
      ? `${file} holds: ${start[file] || "nothing"}`
      : `There is no ${file}.`,
    ...saved.map(
      ([name, score]) => `save_score(${score}), and the player types ${name}.`,
    ),
  ];
  const evidence = {
    input: [steps.join("\n")],
    expected: `The leaderboard holds ${show({ dict: kept })}.`,
  };
  const saves = await saveEach(t, start, saved);
  const last = saves[saves.length - 1];
  const { files = {}, stop } = last;
  const text = textOf(files);
  let loaded = await load(t, files);
  // A later save may crash only because an earlier one has spoilt the file.
  if (stop && !(raised(stop) && saved.length > 1 && loaded.stop))
    return stopped(stop, { ...evidence, on: last });
  if (
    whatWentWrong(loaded, text, trip) &&
    !(await t.otherPasses("load_scores", "reads"))
  )
    loaded = await t.call(
      { name: "load_scores", substitutes: ["load_scores"] },
      { files },
    );
  const why = whatWentWrong(loaded, text, trip);
  if (!why) return PASS;
  return fail(
    why,
    `The file holds: ${shortened(text) || "nothing"}\nLoading it gives ${loaded.stop?.type ?? show(loaded.value)}.`,
    { ...evidence, on: saves.findLast((one) => !one.stop) ?? last },
  );
}

function savingOne(start: Files, namesOnly?: boolean): Trip {
  return {
    start,
    saved: [FIRST],
    namesOnly,
    lost: "The player's name and score did not reach the file.",
  };
}

/** The first leaderboard to which it can add a player, if there is one. */
const workingStart = once(
  async (t: GameAttempt): Promise<Files | undefined> => {
    for (const start of emptyStarts(t)) {
      const verdict = await roundTrip(t, savingOne(start, true));
      if (verdict.status !== "fail") return passed(verdict) ? start : undefined;
    }
    const start = await readableFile(t);
    return start && passed(await roundTrip(t, savingOne(start, true)))
      ? start
      : undefined;
  },
);

async function judgeSaving(t: GameAttempt): Promise<Verdict> {
  return roundTrip(t, savingOne((await workingStart(t)) ?? {}));
}

async function judgeCreating(t: GameAttempt): Promise<Verdict> {
  const start = (await workingStart(t)) as Files;
  if (textOf(start).length > "{}".length) {
    const verdict = await roundTrip(t, savingOne(fileOf(t, "{}"), true));
    return {
      ...verdict,
      message: `It saves only when someone is on the leaderboard already. ${verdict.message}`,
    };
  }
  // Assuming that the file exists is one fault, if load_scores has it too.
  if (
    t.conventions.file in start &&
    (await t.otherPasses("load_scores", "no-file"))
  ) {
    const verdict = await roundTrip(t, savingOne({}, true));
    return {
      ...verdict,
      message: `It works only when the file exists already. ${verdict.message}`,
    };
  }
  const on = await save(t, start, [FIRST]);
  const names = Object.keys(on.files ?? {});
  if (names.some((name) => name.toLowerCase() === LEADERBOARD_FILE))
    return PASS;
  return fail(
    `The scores must be kept in ${LEADERBOARD_FILE}.`,
    names.join(", "),
    { input: ["save_score(3)"], expected: LEADERBOARD_FILE, on },
  );
}

async function judgeKeeping(t: GameAttempt): Promise<Verdict> {
  const others: Score[] = [
    ["Charlie", 15],
    ["Hotel", 5],
  ];
  const trip: Trip = {
    start: (await workingStart(t)) as Files,
    saved: [FIRST, ...others],
    namesOnly: !(await t.passes("saves")),
    lost: "Other players were lost, or a later one was not added. Load the old scores, add this one, and write them all back.",
  };
  const repeated: Trip = {
    ...trip,
    saved: [...trip.saved, ["Alpha", 7]],
    kept: others,
  };
  return untilFailure([trip, repeated], (one) => roundTrip(t, one));
}

async function judgeAnyScore(t: GameAttempt): Promise<Verdict> {
  const start = (await workingStart(t)) as Files;
  const lost =
    "Zero and negative totals are real scores, and must be saved too.";
  return untilFailure([-4, 0], (score) =>
    roundTrip(t, { start, saved: [["Alpha", score]], lost }),
  );
}

async function judgeDamaged(t: GameAttempt): Promise<Verdict> {
  const damaged = '{"Bravo": 12, "Char';
  const { files } = await save(t, fileOf(t, damaged), [FIRST]);
  return textOf(files).includes(damaged)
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
    creates: check("Starts leaderboard.txt when there is none", 2, {
      after: workingStart,
      judge: judgeCreating,
    }),
    keeps: check("Keeps the other players' scores", 4, {
      after: workingStart,
      judge: judgeKeeping,
    }),
    "any-score": check("Saves a score of zero or below", 1, {
      after: "saves",
      judge: judgeAnyScore,
    }),
    "any-name": deduction("Saves a name that has a space in it", {
      after: "saves",
      judge: judgeSpacedName,
    }),
    damaged: advice("Leaves a damaged file alone", {
      after: "saves",
      judge: judgeDamaged,
    }),
  },
});
