import { LEADERBOARD_FILE } from "../../../engines/noughts-and-crosses/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import type { Case } from "../../../judge/case.ts";
import { advice, check, rubricFunction } from "../../../judge/check.ts";
import { entriesOf, shortened, show } from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  passed,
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

const SCORES: Score[] = [
  ["Alpha", 3],
  ["Bravo", 12],
];
const AS_JSON = JSON.stringify(Object.fromEntries(SCORES));

function reads(t: Attempt, files: Files, scores: Score[]): Promise<Verdict> {
  return t.firstFailure(
    [
      {
        input: [
          `${LEADERBOARD_FILE} holds:\n${shortened(Object.values(files).join(""))}`,
        ],
        expected: show({ dict: scores }),
        judge: ({ value }) =>
          scores.every((score) => holds(value, score))
            ? undefined
            : fail(
                "It must return a dictionary of every saved name and its score.",
                show(value),
              ),
      },
    ],
    { files },
  );
}

/** What its own save_score writes, or else the usual formats, if that writes nothing. */
async function judgeReading(t: Attempt): Promise<Verdict> {
  const json = await reads(t, { [LEADERBOARD_FILE]: AS_JSON }, SCORES);
  if (passed(json) || json.status === "review") return json;

  for (const start of STARTS) {
    const { files = {}, stop } = await save(t, start, SCORES.slice(0, 1));
    if (stop || !/alpha/i.test(Object.values(files).join(""))) continue;
    const one = await reads(t, files, SCORES.slice(0, 1));
    if (!passed(one)) return one;
    const both = (await save(t, files, SCORES.slice(1))).files ?? {};
    return reads(
      t,
      both,
      SCORES.filter(([name]) =>
        Object.values(both).join("").toLowerCase().includes(name.toLowerCase()),
      ),
    );
  }
  for (const separator of [":", ": ", ",", " ", "=", "\t"]) {
    const text = SCORES.map((score) => `${score.join(separator)}\n`).join("");
    if (passed(await reads(t, { [LEADERBOARD_FILE]: text }, SCORES)))
      return PASS;
  }
  return json;
}

const NO_FILE: Case = {
  input: [`There is no ${LEADERBOARD_FILE}.`],
  expected: "{}",
  judge: ({ value }) =>
    entriesOf(value)
      ? undefined
      : fail("With no file, it must return an empty dictionary.", show(value)),
};

async function judgeDamaged(t: Attempt): Promise<Verdict> {
  for (const text of ["", '{"Alp']) {
    if ((await load(t, { [LEADERBOARD_FILE]: text })).stop)
      return note("It crashes on an empty or damaged file.");
  }
  return PASS;
}

export default rubricFunction("load_scores", {
  checks: {
    reads: check("Returns the saved names and scores as a dictionary", 6, {
      judge: judgeReading,
    }),
    "no-file": check("Returns a dictionary when there is no file yet", 4, {
      cases: () => [NO_FILE],
    }),
    damaged: advice("Copes with an empty or damaged file", {
      after: "reads",
      judge: judgeDamaged,
    }),
  },
});
