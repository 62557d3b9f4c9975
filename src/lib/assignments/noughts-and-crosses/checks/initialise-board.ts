import {
  boardFrom,
  EMPTY,
} from "../../../engines/noughts-and-crosses/index.ts";
import { type Case, callOf } from "../../../judge/case.ts";
import { check, rubricFunction } from "../../../judge/check.ts";
import { exhibit, same, show } from "../../../judge/values.ts";
import { fail, note, passed, type Verdict } from "../../../judge/verdict.ts";
import type { GameAttempt } from "../conventions.ts";
import { picture } from "../exhibits.ts";

const BLANK = boardFrom(EMPTY);

function cases(t: GameAttempt): Case[] {
  return ["123456789", "XOXXOOOXX"].map(boardFrom).map((board) => ({
    args: [board],
    input: ["initialise_board(board)", picture(board)],
    expected: show(BLANK),
    judge({ value, args, sharedRows }) {
      const actual = show(value);
      const cleared = same(args?.[0], BLANK);
      if (sharedRows)
        return fail(
          "The rows are one shared list, so a move would fill a whole column. Make a new list for each row.",
          "Two rows are the same list.",
        );
      if (!same(value, BLANK)) {
        return fail(
          cleared
            ? "It clears the board but does not return it. End with return board."
            : value === undefined
              ? "It must put one space, ' ', in every square, and return the board."
              : "Every square must hold one space, ' '.",
          actual,
        );
      }
      if (cleared) return undefined;
      return t.conventions.keepsOldBoard
        ? fail(
            "It makes a new board, but play_game goes on with the old one. Clear the squares of the board that you are given.",
            exhibit(board, BLANK),
          )
        : note(
            "It returns a new board, so its callers must use the one that is returned.",
          );
    },
  }));
}

async function judge(t: GameAttempt): Promise<Verdict> {
  const verdict = await t.firstFailure(cases(t));
  if (passed(verdict)) return verdict;
  const results = await t.run(cases(t).map(callOf));
  const clears = results.every(
    ({ args, sharedRows, stop }) =>
      !stop && !sharedRows && same(args?.[0], BLANK),
  );
  return clears && (await t.programRuns()) ? t.workedRound(verdict) : verdict;
}

export default rubricFunction("initialise_board", {
  checks: {
    spaces: check("Returns the board with one space in every square", 2, {
      judge,
    }),
  },
});
