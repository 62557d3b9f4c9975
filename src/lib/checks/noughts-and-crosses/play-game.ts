import { boardFrom } from "../../engines/noughts-and-crosses/index.ts";
import type { Result } from "../../runtime/program.ts";
import type { Trial } from "../trial.ts";
import { callsTo, exhibit, printed, promptsOf, same, show } from "../values.ts";
import { fail, PASS, passed, review, type Verdict } from "../verdict.ts";
import { THINKING } from "./explore.ts";
import { DRAWN, NINTH_MOVE_WIN, winsFor } from "./games.ts";
import type { GameSpec } from "./host.ts";
import {
  judgeDrawings,
  judgeReal,
  judgeScripted,
  judgeTurns,
} from "./referee.ts";
import { gameCheck, ourBoard, ownBoard, picture, type Style } from "./style.ts";
import { BLANK, bestTable, OPENING_MOVES, play, type Table } from "./tables.ts";

function firstFailure(verdicts: Verdict[]): Verdict {
  return verdicts.find((verdict) => !passed(verdict)) ?? PASS;
}

/** Charged to play_game only when both move functions have passed their own checks. */
async function judgeRealGame(
  trial: Trial<Style>,
  { extra }: Table,
): Promise<Verdict> {
  const { style, lent } = trial;
  const { player, computer } = style.roles;
  if (
    !style.player ||
    !style.computer ||
    lent.includes(player) ||
    lent.includes(computer)
  )
    return PASS;
  const substituteSpec: GameSpec = {
    assignment: trial.assignment,
    style,
    refereed: true,
    extra,
  };
  const result = await trial.call(
    {
      args: [ownBoard(BLANK, style)],
      substituteSpec,
      substitutes: [...lent, player],
    },
    { watch: [player], steps: THINKING.steps },
  );
  const verdict = judgeReal(result, style);
  // The referee cannot tell the last question from the others, so that is not held against it.
  if (passed(verdict) || promptsOf(result).some(isYesOrNo)) return PASS;
  const { squares } = await trial.verdictsOf("get_player_move");
  const { legal } = await trial.verdictsOf("choose_computer_move");
  return squares && legal && passed(squares) && passed(legal) ? verdict : PASS;
}

function isYesOrNo(text: string): boolean {
  return /\by(es)?\W{1,4}(or\W+)?no?\b|\b(again|continue|quit)\b[^\n]*\?/i.test(
    text,
  );
}

async function judgeClearing(
  trial: Trial<Style>,
  table: Table,
): Promise<Verdict> {
  const verdicts = [];
  for (const board of [
    boardFrom("123456789"),
    ownBoard(boardFrom("XXOXO.O.."), table.style),
  ]) {
    const [result] = await play(trial, table, [[]], board);
    const given = callsTo(result, table.style.roles.player)[0]?.args;
    if (
      given &&
      (given.length === 0 || same(ourBoard(given[0], table.style), BLANK))
    )
      continue;
    verdicts.push(
      fail(
        "The game does not start on an empty board. Call initialise_board first.",
        {
          input: ["play_game(board)", exhibit(board)],
          expected: picture(BLANK),
          actual: given
            ? exhibit(given[0], ownBoard(BLANK, table.style))
            : "The player was never asked to move.",
        },
      ),
    );
  }
  return firstFailure(verdicts);
}

function judgeQuestions(results: Result[]): Verdict {
  const question = results
    .flatMap((result) =>
      promptsOf(result).map(
        (prompt) =>
          prompt.trim() || (printed(result).match(/.*\?.*/)?.[0] ?? ""),
      ),
    )
    .find(isYesOrNo);
  if (!question) return PASS;
  return fail(
    "It asks a question that the brief does not. Play one game, and return its score.",
    {
      input: ["play_game(board)"],
      expected: "Only the player's moves are asked for.",
      actual: show(question),
    },
  );
}

function judgeMarks({ x, o }: Style): Verdict {
  if (x === "X" && o === "O") return PASS;
  return fail(
    "The marks must be the plain capital letters X and O. Add any colour in draw_board.",
    {
      input: ["play_game(board)"],
      expected: "'X' and 'O'",
      actual: `${show(x)} and ${show(o)}`,
    },
  );
}

export const playGame = gameCheck({
  name: "play_game",
  uses: [
    "draw_board",
    "initialise_board",
    "get_player_move",
    "choose_computer_move",
    "check_for_win",
    "check_for_draw",
  ],
  criteria: {
    turns: {
      title: "Has X and O take turns, and puts their marks on the board",
      marks: 6,
    },
    clears: { title: "Starts from an empty board", marks: 3 },
    "player-wins": { title: "Returns 1 as soon as X wins", marks: 4 },
    "computer-wins": { title: "Returns -1 as soon as O wins", marks: 4 },
    draw: { title: "Returns 0 for a draw", marks: 4 },
    "ninth-move": {
      title: "Scores a win on the ninth move as a win",
      marks: 4,
    },
    drawings: {
      title: "Draws the board at the start and after every move",
      marks: 1,
      deduction: true,
    },
    questions: {
      title: "Asks no extra yes-or-no questions",
      marks: 1,
      deduction: true,
    },
    marks: { title: "Uses the marks X and O", marks: 1, deduction: true },
  },
  async judge(trial) {
    const table = await bestTable(trial);
    const { style, opening } = table;
    const [xWins, oWins] = [winsFor("X"), winsFor("O")];
    const turns = judgeTurns(xWins[0], opening, style, OPENING_MOVES);
    if (
      turns.stop?.reason === "input" &&
      callsTo(opening, style.roles.player).length === 0
    ) {
      return {
        turns: review(
          "It asks its own questions before any call to get_player_move, so a person must play it.",
        ),
      };
    }
    if (!passed(turns)) return { turns };

    const kinds = [xWins, oWins, [DRAWN], [NINTH_MOVE_WIN]];
    const results: Result[][] = [];
    for (const games of kinds) results.push(await play(trial, table, games));
    const scored = kinds.map((games, kind) =>
      firstFailure(
        games.map((game, i) => judgeScripted(game, results[kind][i], style)),
      ),
    );
    // Scoring every win of X's wrongly has been charged once already.
    const sameSlip =
      !results[3][0].stop &&
      !passed(scored[0]) &&
      same(results[3][0].value, results[0][0].value);
    const drawnByMoves =
      trial.style.player?.draws || trial.style.computer?.draws;
    return {
      turns: scored.every(passed) ? await judgeRealGame(trial, table) : turns,
      clears: await judgeClearing(trial, table),
      "player-wins": scored[0],
      "computer-wins": scored[1],
      draw: scored[2],
      "ninth-move": sameSlip ? PASS : scored[3],
      drawings: drawnByMoves
        ? PASS
        : firstFailure(
            kinds
              .slice(0, 3)
              .map(([game], kind) =>
                passed(scored[kind])
                  ? judgeDrawings(game, results[kind][0], style)
                  : PASS,
              ),
          ),
      questions: judgeQuestions(results.flat()),
      marks: judgeMarks(style),
    };
  },
});
