import type { Attempt } from "../../../judge/attempt.ts";
import { type Case, callOf } from "../../../judge/case.ts";
import { advice, check, rubricFunction } from "../../../judge/check.ts";
import { printed, promptsOf, same, show } from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  passed,
  type Verdict,
} from "../../../judge/verdict.ts";

function choosing(choice: string): Case {
  return {
    // The second answer is for a menu that asks "are you sure?".
    typed: [choice, "y"],
    input: [`The player types ${show(choice)}.`],
    expected: show(choice),
    judge(result) {
      if (result.value !== choice)
        return fail(
          "It must ask for a choice, and return it as a string.",
          show(result.value),
        );
      const shown = printed(result) + promptsOf(result).join("");
      return [..."123"].every((option) => shown.includes(option))
        ? undefined
        : note("It does not show the options.");
    },
  };
}

async function judgeChoices(t: Attempt): Promise<Verdict> {
  const cases = [..."123"].map(choosing);
  const verdict = await t.firstFailure(cases);
  if (passed(verdict)) return verdict;
  const numbers = (await t.run(cases.map(callOf))).map(({ value }) => value);
  return same(numbers, [1, 2, 3]) && (await t.programRuns())
    ? t.workedRound(verdict)
    : verdict;
}

async function judgeBadAnswer(t: Attempt): Promise<Verdict> {
  const { value, stop } = await t.call({ typed: ["x", "1"] });
  if (value === "1") return PASS;
  return note(
    stop
      ? "It does not survive an answer such as 'x'."
      : `After the answer 'x' it returns ${show(value)}, and does not ask again.`,
  );
}

export default rubricFunction("menu", {
  checks: {
    choices: check("Returns '1', '2' or '3' when that is typed", 3, {
      judge: judgeChoices,
    }),
    quit: check("Returns 'q', and leaves quitting to the driver", 2, {
      cases: () => [choosing("q")],
    }),
    "bad-answer": advice("Copes with an answer that is not an option", {
      after: "choices",
      judge: judgeBadAnswer,
    }),
  },
});
