import type { Case } from "../trial.ts";
import { printed, promptsOf, show } from "../values.ts";
import { fail, note, PASS, passed } from "../verdict.ts";
import { gameCheck } from "./style.ts";

function choosing(choice: string): Case {
  return {
    // The second answer is for a menu that asks "are you sure?".
    call: { typed: [choice, "y"] },
    evidence: {
      input: [`The player types ${show(choice)}.`],
      expected: show(choice),
    },
    judge(result) {
      if (result.value !== choice)
        return fail("It must ask for a choice, and return it as a string.", {
          actual: show(result.value),
        });
      const shown = printed(result) + promptsOf(result).join("");
      return [..."123"].every((option) => shown.includes(option))
        ? undefined
        : note("It does not show the options.");
    },
  };
}

export const menu = gameCheck({
  name: "menu",
  criteria: {
    choices: { title: "Returns '1', '2' or '3' when that is typed", marks: 3 },
    quit: { title: "Returns 'q', and leaves quitting to the driver", marks: 2 },
    "bad-answer": {
      title: "Copes with an answer that is not an option",
      marks: 0,
    },
  },
  async judge(trial) {
    const choices = await trial.firstFailure([..."123"].map(choosing));
    const quit = await trial.firstFailure([choosing("q")]);
    if (!passed(choices)) return { choices, quit };
    const { value, stop } = await trial.call({ typed: ["x", "1"] });
    const advice = stop
      ? "It does not survive an answer such as 'x'."
      : "It returns a bad answer, and leaves the driver to show the menu again.";
    return { choices, quit, "bad-answer": value === "1" ? PASS : note(advice) };
  },
});
