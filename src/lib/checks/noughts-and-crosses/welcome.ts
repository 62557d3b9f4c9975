import { boardFrom } from "../../engines/noughts-and-crosses/index.ts";
import { callsTo, printed, printedExhibit, promptsOf } from "../values.ts";
import { fail, PASS, stopped } from "../verdict.ts";
import { gameCheck } from "./style.ts";

export const welcome = gameCheck({
  name: "welcome",
  uses: ["draw_board", "initialise_board"],
  criteria: {
    greets: { title: "Prints a welcome message", marks: 1 },
    draws: { title: "Shows the board by calling draw_board", marks: 1 },
  },
  async judge(trial) {
    const input = ["welcome(board)"];
    const result = await trial.call(
      { args: [boardFrom("123456789")], typed: ["y", "y", "y"] },
      { watch: ["draw_board"] },
    );
    if (result.stop)
      return {
        greets: stopped(result.stop, {
          input,
          expected: "A greeting, and the board.",
        }),
      };

    const actual = printedExhibit(result);
    const words = /\p{L}{2}/u.test(
      printed(result) + promptsOf(result).join(""),
    );
    // If draw_board goes by another name, that has been charged to draw_board.
    const renamed =
      !trial.outline.functions.some(({ name }) => name === "draw_board") &&
      !trial.lent.includes("draw_board");
    const draws =
      callsTo(result, "draw_board").length > 0 ||
      (renamed && /1\D+2\D+3\D*\n\D*4\D+5\D+6\D*\n\D*7\D+8\D+9/.test(actual));
    return {
      greets: words
        ? PASS
        : fail("No greeting was printed.", {
            input,
            expected: "A line that welcomes the player.",
            actual,
          }),
      draws: draws
        ? PASS
        : fail("It does not call draw_board(board) to show the squares.", {
            input,
            expected: "A call to draw_board.",
            actual,
          }),
    };
  },
});
