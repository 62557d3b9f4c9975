import {
  type Board,
  boardFrom,
  EMPTY,
  type Square,
} from "../../engines/noughts-and-crosses/index.ts";
import type { Case } from "../trial.ts";
import { exhibit, promptsOf, same, show } from "../values.ts";
import { fail, note, PASS, passed, type Verdict } from "../verdict.ts";
import {
  chosenSquare,
  gameCheck,
  type MoveStyle,
  onlyPlaced,
  ownBoard,
  picture,
  SQUARES,
  type Style,
  showMove,
  type Typing,
  typed,
} from "./style.ts";

const IN_PLAY = boardFrom("X...O....");
const FREE: Square = [1, 2];

function asking(
  board: Board,
  answers: string[],
  square: Square,
  style: Style,
  returns: MoveStyle["returns"],
  message: string,
): Case {
  const before = ownBoard(board, style);
  return {
    call: { args: [before], typed: answers },
    evidence: {
      input: [
        `The player types: ${answers.map(show).join(", then ")}`,
        picture(board),
      ],
      expected: `(${square.join(", ")})`,
    },
    judge(result) {
      const asked = promptsOf(result).length === answers.length;
      if (asked && result.value === undefined && returns !== "nothing") {
        return fail(
          "It read the answer but returned nothing. If it calls itself to ask again, it must return that call's result.",
          { actual: "None" },
        );
      }
      if (!asked || !same(chosenSquare(result, before, returns), square))
        return fail(message, { actual: showMove(result.value) });
      if (onlyPlaced(result, before, square, style.player?.places ?? style.x))
        return undefined;
      return fail("It changed another square than the one that it returned.", {
        actual: exhibit(result.args?.[0], before),
      });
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

export const getPlayerMove = gameCheck({
  name: "get_player_move",
  uses: ["draw_board", "check_for_win", "check_for_draw"],
  criteria: {
    squares: {
      title: "Returns the row and column of the square that was typed",
      marks: 2,
    },
    "bad-answers": {
      title: "Asks again after 0, 10, a letter or an empty line",
      marks: 2,
    },
    taken: { title: "Asks again after a square that is taken", marks: 1 },
    "one-number": {
      title: "Asks for one number from 1 to 9",
      marks: 1,
      deduction: true,
    },
  },
  async judge(trial) {
    const { style } = trial;
    const { typing, player } = style;
    const squares = await trial.firstFailure(
      SQUARES.map((square) =>
        asking(
          boardFrom(EMPTY),
          typed(square, typing),
          square,
          style,
          "row, col",
          "It must ask for a square, and return its row and column, each counted from 0.",
        ),
      ),
    );
    if (!passed(squares) && (!player || squares.stop)) return { squares };

    const good = typed(FREE, typing);
    async function refuses(bad: string[], message: string): Promise<Verdict> {
      const after = (answers: string[]): Promise<Verdict> =>
        trial.firstFailure([
          asking(
            IN_PLAY,
            [...answers, ...good],
            FREE,
            style,
            player?.returns ?? "row, col",
            message,
          ),
        ]);
      const verdict = await after(bad);
      // It may ask once more after its complaint, as in "press Enter to try again".
      return verdict.stop?.reason === "input" &&
        passed(await after([...bad, ""]))
        ? PASS
        : verdict;
    }
    let bad = PASS;
    for (const answer of badAnswers(typing)) {
      if (passed(bad))
        bad = await refuses(
          answer,
          `It accepted ${show(answer[0])}, which is not a square. Ask again until the answer is one.`,
        );
    }
    const taken =
      "It accepted a square that is taken. Look at the board, and ask again.";
    const takenByO = await refuses(typed([1, 1], typing), taken);
    return {
      squares:
        passed(squares) && player?.places !== undefined
          ? note("It also places the X, which the brief leaves to play_game.")
          : squares,
      "bad-answers": bad,
      taken: passed(takenByO)
        ? await refuses(typed([0, 0], typing), taken)
        : takenByO,
      "one-number": typing.pair
        ? fail(
            "It asks for a row and a column. The brief asks for one number from 1 to 9.",
            {
              input: ["The player wants square 6."],
              expected: "They type 6.",
              actual: `They type ${good.join(", then ")}.`,
            },
          )
        : PASS,
    };
  },
});
