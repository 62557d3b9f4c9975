import {
  check_for_win,
  squareAt,
  winningLines,
} from "../../../engines/noughts-and-crosses/index.ts";
import { check, rubricFunction } from "../../../judge/check.ts";
import type { Verdict } from "../../../judge/verdict.ts";
import { type GameAttempt, ownBoard, ownMark } from "../conventions.ts";
import { everyPosition, judgeAnswers } from "../every-position.ts";
import { picture } from "../exhibits.ts";

async function judge(t: GameAttempt): Promise<Verdict> {
  const { conventions } = t;
  const questions = everyPosition().flatMap((board) =>
    ["X", "O"].map((mark) => ({ board, mark })),
  );
  const results = await t.run(
    questions.map(({ board, mark }) => ({
      args: [ownBoard(board, conventions), ownMark(mark, conventions)],
    })),
    { quiet: true },
  );
  const expected = (i: number): boolean =>
    check_for_win(questions[i].board, questions[i].mark);
  const line = (i: number): number[] =>
    winningLines(questions[i].board)[0] ?? [];
  return judgeAnswers(t, results, {
    expected,
    alternative: [
      (i) => expected(i & ~1) || expected(i | 1),
      "It says whether anyone has won. The mark argument is there to ask about one side.",
    ],
    input: (i) => [
      `check_for_win(board, '${questions[i].mark}')`,
      picture(questions[i].board, ...line(i).map(squareAt)),
    ],
    why: (i) =>
      expected(i)
        ? `It does not report the win through squares ${line(i).join(", ")}. There are three rows, three columns and two diagonals.`
        : "It sees a win that is not there. All three squares of a line must hold this mark.",
  });
}

export default rubricFunction("check_for_win", {
  checks: {
    positions: check("Is right for both marks on all 5,478 positions", 5, {
      judge,
    }),
  },
});
