import { minimax } from "../../../engines/noughts-and-crosses/index.ts";
import { advice, rubricFunction } from "../../../judge/check.ts";
import { show } from "../../../judge/values.ts";
import { note, PASS, type Verdict } from "../../../judge/verdict.ts";
import type { Conventions, GameAttempt } from "../conventions.ts";
import { scoreChecks } from "./scores.ts";

const { checks, offScale } = scoreChecks(minimax);

async function judgeScale(t: GameAttempt): Promise<Verdict> {
  const other = await offScale(t);
  if (!other) return PASS;
  return {
    ...note(
      "Your scores always name the right winner, which is enough for a computer that never loses. The lesson scores a win for O as 10 - depth and a win for X as depth - 10, so that the computer also takes the quickest win. If your minimax has no depth, leave that argument out when choose_computer_move calls it.",
    ),
    input: other.one.input,
    expected: other.one.expected,
    actual: show(other.result.value),
  };
}

export default rubricFunction<Conventions>("minimax", {
  uses: ["check_for_win", "check_for_draw"],
  slow: true,
  checks: {
    ...checks,
    scale: advice("Scores a quick win above a slow one, as the lesson does", {
      after: "early",
      judge: judgeScale,
    }),
  },
});
