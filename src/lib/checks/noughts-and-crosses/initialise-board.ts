import { boardFrom, EMPTY } from "../../engines/noughts-and-crosses/index.ts";
import type { Result } from "../../runtime/program.ts";
import { exhibit, same, show } from "../values.ts";
import { fail, note } from "../verdict.ts";
import { gameCheck, picture } from "./style.ts";

const BLANK = boardFrom(EMPTY);

export const initialiseBoard = gameCheck({
  name: "initialise_board",
  criteria: {
    spaces: {
      title: "Returns the board with one space in every square",
      marks: 2,
    },
  },
  async judge(trial) {
    const cases = ["123456789", "XOXXOOOXX"].map(boardFrom).map((board) => ({
      call: { args: [board] },
      evidence: {
        input: ["initialise_board(board)", picture(board)],
        expected: show(BLANK),
      },
      judge({ value, args, sharedRows }: Result) {
        const actual = show(value);
        const cleared = same(args?.[0], BLANK);
        if (sharedRows)
          return fail(
            "The rows are one shared list, so a move would fill a whole column. Make a new list for each row.",
            { actual: "Two rows are the same list." },
          );
        if (!same(value, BLANK)) {
          return fail(
            cleared
              ? "It clears the board but does not return it. End with return board."
              : "Every square must hold one space, ' '.",
            { actual },
          );
        }
        if (cleared) return undefined;
        return trial.style.keepsOldBoard
          ? fail(
              "It makes a new board, but play_game goes on with the old one. Clear the squares of the board that you are given.",
              { actual: exhibit(board, BLANK) },
            )
          : note(
              "It returns a new board, so its callers must use the one that is returned.",
            );
      },
    }));
    return { spaces: await trial.firstFailure(cases) };
  },
});
