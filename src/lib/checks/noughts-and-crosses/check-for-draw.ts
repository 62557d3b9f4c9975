import {
  check_for_draw,
  free_squares,
  outcome,
} from "../../engines/noughts-and-crosses/index.ts";
import { everyPosition, judgeAnswers } from "./every-position.ts";
import { gameCheck, ownBoard, picture } from "./style.ts";

export const checkForDraw = gameCheck({
  name: "check_for_draw",
  uses: ["check_for_win"],
  criteria: {
    positions: {
      title: "Is true of a full board, and of no other, on all 5,478 positions",
      marks: 4,
    },
  },
  async judge({ run, style }) {
    const boards = everyPosition();
    const results = await run(
      boards.map((board) => ({ args: [ownBoard(board, style)] })),
      { quiet: true },
    );
    const expected = (i: number): boolean => check_for_draw(boards[i]);
    const positions = judgeAnswers(results, {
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
    return { positions };
  },
});
