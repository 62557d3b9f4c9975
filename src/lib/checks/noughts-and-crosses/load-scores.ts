import { LEADERBOARD_FILE } from "../../engines/noughts-and-crosses/index.ts";
import type { Trial } from "../trial.ts";
import { entriesOf, shortened, show } from "../values.ts";
import {
  fail,
  note,
  PASS,
  passed,
  type Verdict,
  verdictOn,
} from "../verdict.ts";
import {
  type Files,
  holds,
  load,
  type Score,
  STARTS,
  save,
} from "./round-trip.ts";
import { gameCheck } from "./style.ts";

const SCORES: Score[] = [
  ["Alpha", 3],
  ["Bravo", 12],
];
const AS_JSON = JSON.stringify(Object.fromEntries(SCORES));

async function reads(
  trial: Trial<unknown>,
  files: Files,
  scores: Score[],
): Promise<Verdict> {
  const evidence = {
    input: [
      `${LEADERBOARD_FILE} holds:\n${shortened(Object.values(files).join(""))}`,
    ],
    expected: show({ dict: scores }),
  };
  return verdictOn(
    {
      evidence,
      judge: ({ value }) =>
        scores.every((score) => holds(value, score))
          ? undefined
          : fail(
              "It must return a dictionary of every saved name and its score.",
              { actual: show(value) },
            ),
    },
    await load(trial, files),
  );
}

/** What its own save_score writes, or else the usual formats, if that writes nothing. */
async function judgeReading(trial: Trial<unknown>): Promise<Verdict> {
  const json = await reads(trial, { [LEADERBOARD_FILE]: AS_JSON }, SCORES);
  if (passed(json) || json.status === "review") return json;

  for (const start of STARTS) {
    const { files = {}, stop } = await save(trial, start, SCORES.slice(0, 1));
    if (stop || !/alpha/i.test(Object.values(files).join(""))) continue;
    const one = await reads(trial, files, SCORES.slice(0, 1));
    if (!passed(one)) return one;
    const both = (await save(trial, files, SCORES.slice(1))).files ?? {};
    return reads(
      trial,
      both,
      SCORES.filter(([name]) =>
        Object.values(both).join("").toLowerCase().includes(name.toLowerCase()),
      ),
    );
  }
  for (const separator of [":", ": ", ",", " ", "=", "\t"]) {
    const text = SCORES.map((score) => `${score.join(separator)}\n`).join("");
    if (passed(await reads(trial, { [LEADERBOARD_FILE]: text }, SCORES)))
      return PASS;
  }
  return json;
}

export const loadScores = gameCheck({
  name: "load_scores",
  criteria: {
    reads: {
      title: "Returns the saved names and scores as a dictionary",
      marks: 6,
    },
    "no-file": {
      title: "Returns a dictionary when there is no file yet",
      marks: 4,
    },
    damaged: { title: "Copes with an empty or damaged file", marks: 0 },
  },
  async judge(trial) {
    const noFile = verdictOn(
      {
        evidence: {
          input: [`There is no ${LEADERBOARD_FILE}.`],
          expected: "{}",
        },
        judge: ({ value }) =>
          entriesOf(value)
            ? undefined
            : fail("With no file, it must return an empty dictionary.", {
                actual: show(value),
              }),
      },
      await load(trial, {}),
    );
    const reading = await judgeReading(trial);
    if (!passed(reading)) return { reads: reading, "no-file": noFile };
    const spoiled = [
      await load(trial, STARTS[2]),
      await load(trial, { [LEADERBOARD_FILE]: '{"Alp' }),
    ];
    return {
      reads: reading,
      "no-file": noFile,
      damaged: spoiled.some(({ stop }) => stop)
        ? note("It crashes on an empty or damaged file.")
        : PASS,
    };
  },
});
