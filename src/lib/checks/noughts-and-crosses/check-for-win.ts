import {
  check_for_win,
  squareAt,
  winningLines,
} from "../../engines/noughts-and-crosses/index.ts";
import { everyPosition, judgeAnswers } from "./every-position.ts";
import { gameCheck, ownBoard, ownMark, picture } from "./style.ts";

export const checkForWin = gameCheck({
  name: "check_for_win",
  criteria: {
    positions: {
      title: "Is right for both marks on all 5,478 positions",
      marks: 5,
    },
  },
  async judge({ run, style }) {
    const questions = everyPosition().flatMap((board) =>
      ["X", "O"].map((mark) => ({ board, mark })),
    );
    const results = await run(
      questions.map(({ board, mark }) => ({
        args: [ownBoard(board, style), ownMark(mark, style)],
      })),
      { quiet: true },
    );
    const expected = (i: number): boolean =>
      check_for_win(questions[i].board, questions[i].mark);
    const line = (i: number): number[] =>
      winningLines(questions[i].board)[0] ?? [];
    const positions = judgeAnswers(results, {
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
          ? `It misses the line through squares ${line(i).join(", ")}. There are three rows, three columns and two diagonals.`
          : "It sees a win that is not there. All three squares of a line must hold this mark.",
    });
    return { positions };
  },
});
