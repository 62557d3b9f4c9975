import {
  type Board,
  boardFrom,
  EMPTY,
  type Square,
} from "../../../engines/noughts-and-crosses/index.ts";
import type { Case } from "../../../judge/case.ts";
import {
  check,
  deduction,
  once,
  rubricFunction,
} from "../../../judge/check.ts";
import { exhibit, promptsOf, same, show } from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  passed,
  untilFailure,
  type Verdict,
} from "../../../judge/verdict.ts";
import {
  type Conventions,
  chosenSquare,
  type GameAttempt,
  type MoveHabits,
  onlyPlaced,
  ownBoard,
  SQUARES,
  type Typing,
  typed,
} from "../conventions.ts";
import { picture, showMove } from "../exhibits.ts";

const IN_PLAY = boardFrom("X...O....");
const FREE: Square = [1, 2];

function asking(
  board: Board,
  answers: string[],
  square: Square,
  conventions: Conventions,
  returns: MoveHabits["returns"],
  message: string,
): Case {
  const before = ownBoard(board, conventions);
  return {
    args: [before],
    typed: answers,
    input: [
      `The player types: ${answers.map(show).join(", then ")}`,
      picture(board),
    ],
    expected: `(${square.join(", ")})`,
    judge(result) {
      const asked = promptsOf(result).length === answers.length;
      if (asked && result.value === undefined && returns !== "nothing") {
        return fail(
          "It read the answer but returned nothing. If it calls itself to ask again, it must return that call's result.",
          "None",
        );
      }
      if (!asked || !same(chosenSquare(result, before, returns), square))
        return fail(message, showMove(result.value));
      if (
        onlyPlaced(
          result,
          before,
          square,
          conventions.player?.places ?? conventions.x,
        )
      )
        return undefined;
      return fail(
        "It changed another square than the one that it returned.",
        exhibit(result.args?.[0], before),
      );
    },
  };
}

/** Each bad answer, given to every prompt that one square takes. */
function badAnswers({ pair }: Typing): string[][] {
  if (!pair) return [["0"], ["10"], ["a"], [""]];
  const [first, separator] = pair;
  return [String(first ? 0 : 3), "9", "a", ""].map((bad) =>
    bad || separator === "\n" ? [bad, bad].join(separator).split("\n") : [""],
  );
}

const everySquare = once((t: GameAttempt) =>
  t.firstFailure(
    SQUARES.map((square) =>
      asking(
        boardFrom(EMPTY),
        typed(square, t.conventions.typing),
        square,
        t.conventions,
        "row, col",
        "It must ask for a square, and return its row and column, each counted from 0.",
      ),
    ),
  ),
);

/** In the brief's form, or in one of its own. */
async function givesASquare(t: GameAttempt): Promise<unknown> {
  const verdict = await everySquare(t);
  return passed(verdict) || (t.conventions.player && !verdict.stop);
}

async function judgeSquares(t: GameAttempt): Promise<Verdict> {
  const verdict = await everySquare(t);
  return passed(verdict) && t.conventions.player?.places !== undefined
    ? note("It also places the X, which the brief leaves to play_game.")
    : verdict;
}

async function refuses(
  t: GameAttempt,
  bad: string[],
  why: string,
): Promise<Verdict> {
  const { typing, player } = t.conventions;
  const after = (answers: string[]): Promise<Verdict> =>
    t.firstFailure([
      asking(
        IN_PLAY,
        [...answers, ...typed(FREE, typing)],
        FREE,
        t.conventions,
        player?.returns ?? "row, col",
        why,
      ),
    ]);
  const verdict = await after(bad);
  // It may ask once more after its complaint, as in "press Enter to try again".
  return verdict.stop?.reason === "input" && passed(await after([...bad, ""]))
    ? PASS
    : verdict;
}

function judgeBadAnswers(t: GameAttempt): Promise<Verdict> {
  return untilFailure(badAnswers(t.conventions.typing), (answer) =>
    refuses(
      t,
      answer,
      `It accepted ${show(answer[0])}, which is not a square. Ask again until the answer is one.`,
    ),
  );
}

function judgeTaken(t: GameAttempt): Promise<Verdict> {
  return untilFailure([SQUARES[4], SQUARES[0]], (square) =>
    refuses(
      t,
      typed(square, t.conventions.typing),
      "It accepted a square that is taken. Look at the board, and ask again.",
    ),
  );
}

async function judgeTyping({ conventions }: GameAttempt): Promise<Verdict> {
  if (!conventions.typing.pair) return PASS;
  return fail(
    "It asks for a row and a column. The brief asks for one number from 1 to 9.",
    `They type ${typed(FREE, conventions.typing).join(", then ")}.`,
    { input: ["The player wants square 6."], expected: "They type 6." },
  );
}

export default rubricFunction("get_player_move", {
  uses: ["draw_board", "check_for_win", "check_for_draw"],
  checks: {
    squares: check(
      "Returns the row and column of the square that was typed",
      2,
      { judge: judgeSquares },
    ),
    "bad-answers": check(
      "Asks again after 0, 10, a letter or an empty line",
      2,
      { after: givesASquare, judge: judgeBadAnswers },
    ),
    taken: check("Asks again after a square that is taken", 1, {
      after: givesASquare,
      judge: judgeTaken,
    }),
    "one-number": deduction("Asks for one number from 1 to 9", {
      after: givesASquare,
      judge: judgeTyping,
    }),
  },
});
