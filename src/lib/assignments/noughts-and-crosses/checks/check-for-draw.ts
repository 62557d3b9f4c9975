import {
  check_for_draw,
  free_squares,
  outcome,
} from "../../../engines/noughts-and-crosses/index.ts";
import { check, rubricFunction } from "../../../judge/check.ts";
import type { Verdict } from "../../../judge/verdict.ts";
import { type GameAttempt, ownBoard } from "../conventions.ts";
import { everyPosition, judgeAnswers } from "../every-position.ts";
import { picture } from "../exhibits.ts";

async function judge(t: GameAttempt): Promise<Verdict> {
  const boards = everyPosition();
  const results = await t.run(
    boards.map((board) => ({ args: [ownBoard(board, t.conventions)] })),
    { quiet: true },
  );
  const expected = (i: number): boolean => check_for_draw(boards[i]);
  return judgeAnswers(t, results, {
    expected,
    alternative: [
      (i) => expected(i) && outcome(boards[i]) === "draw",
      "It means full with no winner, which is also right.",
    ],
    input: (i) => [
      "check_for_draw(board)",
      picture(boards[i], ...free_squares(boards[i]).slice(0, 1)),
    ],
    why: (i) =>
      expected(i)
        ? "Every square is taken, so it must return True."
        : "A square is still free, so it must return False. Say True only after looking at all nine.",
  });
}

export default rubricFunction("check_for_draw", {
  uses: ["check_for_win"],
  checks: {
    positions: check(
      "Is true of a full board, and of no other, on all 5,478 positions",
      4,
      { judge },
    ),
  },
});
