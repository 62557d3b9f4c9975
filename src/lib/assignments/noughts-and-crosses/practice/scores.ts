/** What minimax and alpha_beta must both do: say who wins a position. Only a score's sign is judged. */

import {
  type Board,
  free_squares,
  markToMove,
  minimax,
  outcome,
  squareNumber,
  withMove,
} from "../../../engines/noughts-and-crosses/index.ts";
import { type Case, callOf, verdictOn } from "../../../judge/case.ts";
import { type Check, check, once } from "../../../judge/check.ts";
import { exhibit, show } from "../../../judge/values.ts";
import {
  type BoardExhibit,
  fail,
  PASS,
  passed,
  type Verdict,
  worstOf,
} from "../../../judge/verdict.ts";
import type { Result, Value } from "../../../runtime/program.ts";
import {
  type Conventions,
  type GameAttempt,
  ownBoard,
  ownMark,
} from "../conventions.ts";
import { everyPosition } from "../every-position.ts";
import { picture } from "../exhibits.ts";

/** The score that a lesson asks for. */
export type Scale = (board: Board, mark: string) => number;

export const SEARCHING = { steps: 10_000_000 };
const NEAR_THE_END = [1, 2, 3];
/** A search grows quickly with the free squares, so only this many of these positions are tried. */
const SAMPLES = [
  { free: 4, count: 100 },
  { free: 5, count: 30 },
  { free: 6, count: 8 },
  { free: 7, count: 2 },
];

function withFreeSquares(free: number): Board[] {
  return everyPosition().filter(
    (board) => !outcome(board) && free_squares(board).length === free,
  );
}

function sampleOf({ free, count }: (typeof SAMPLES)[number]): Board[] {
  const all = withFreeSquares(free);
  // An odd stride, so that the sample does not keep to one square.
  const stride = Math.floor(all.length / count) | 1;
  return all.filter((_, index) => index % stride === 0);
}

/** Infinity is a fair score for a win, and comes back as text. */
function scoreIn(value: Value | undefined): number | undefined {
  if (typeof value === "number") return value;
  const [infinite, minus] = show(value).match(/^(-?)inf(inity)?$/i) ?? [];
  if (!infinite) return undefined;
  return minus ? -Infinity : Infinity;
}

function meaningOf(score: number): string {
  if (score === 0) return "0, a draw";
  return score > 0 ? "above 0, a win for O" : "below 0, a win for X";
}

function whyFinished(board: Board): string {
  const winner = outcome(board);
  if (winner === "draw")
    return "The board is full and nobody has won, so the score must be 0.";
  const rule = `${winner} has won, so the score must be ${winner === "O" ? "above" : "below"} 0, whoever is to move.`;
  return free_squares(board).length === 0
    ? `${rule} A full board can hold a win, so test for a win before you test for a draw.`
    : `${rule} Test for that before you try any move.`;
}

function whyUnfinished(mark: string, right: number, given: number): string {
  return `With ${mark} to move, the score must be ${meaningOf(right)}. Yours is ${meaningOf(given)}. The boards below show each move, with the other side to play next. ${mark} takes the ${mark === "O" ? "largest" : "smallest"} of their scores.`;
}

function movesFrom(board: Board, mark: string): BoardExhibit[] {
  return free_squares(board).map((square) => {
    const after = withMove(board, square, mark);
    return {
      ...picture(after, square),
      caption: `${mark} plays ${squareNumber(square)}: ${meaningOf(minimax(after, markToMove(after)))}`,
    };
  });
}

export function scoring(t: GameAttempt, board: Board, scale: Scale): Case {
  const mark = markToMove(board);
  const right = scale(board, mark);
  const { parameters } =
    t.outline.functions.find(({ name }) => name === t.name) ?? {};
  // A depth that has no default is given one.
  const depth = parameters === 3 ? [0] : [];
  return {
    args: [
      ownBoard(board, t.conventions),
      ownMark(mark, t.conventions),
      ...depth,
    ],
    input: [`${t.name}(board, '${mark}')`, picture(board)],
    expected: String(right),
    judge({ value }) {
      const given = scoreIn(value);
      if (given === undefined)
        return fail(
          "It must return the score alone, as a number. Make sure that every way through the function ends in a return.",
          show(value),
        );
      if (Math.sign(given) === Math.sign(right)) return undefined;
      return outcome(board)
        ? fail(whyFinished(board), show(value))
        : fail(whyUnfinished(mark, right, given), show(value), {
            sequence: movesFrom(board, mark),
          });
    },
  };
}

interface Tried {
  one: Case;
  result: Result;
  verdict: Verdict;
}

/** Tries each batch of positions in turn, as far as the first batch that has a wrong score. */
async function tryBatches(
  t: GameAttempt,
  batches: Board[][],
  scale: Scale,
): Promise<Tried[]> {
  const tried: Tried[] = [];
  for (const boards of batches) {
    const cases = boards.map((board) => scoring(t, board, scale));
    const results = await t.run(cases.map(callOf), {
      ...SEARCHING,
      quiet: true,
    });
    t.callsMade.judgedBy(
      results,
      (result, index) =>
        !result.args && passed(verdictOn(cases[index], result)),
    );
    tried.push(
      ...cases.map((one, index) => ({
        one,
        result: results[index],
        verdict: verdictOn(one, results[index]),
      })),
    );
    if (!tried.every(({ verdict }) => passed(verdict))) break;
  }
  return tried;
}

const verdictOnAll = (tried: Tried[]): Verdict =>
  worstOf(tried.map(({ verdict }) => verdict));

function leftAsItWas(tried: Tried[]): Verdict {
  const changed = tried.find(({ result }) => result.args && !result.stop);
  if (!changed) return PASS;
  const { one, result } = changed;
  return fail(
    "A mark that it tried is still on the board. Put a space back in the square straight after the call that scores the move, before any return or break.",
    exhibit(result.args?.[0], one.args?.[0] as Value[][]),
    { input: one.input, expected: "The board is as it was.", on: result },
  );
}

interface ScoreChecks {
  checks: Record<string, Check<Conventions>>;
  /** The first position near the end whose score is not exactly the lesson's. */
  offScale(t: GameAttempt): Promise<Tried | undefined>;
}

export function scoreChecks(scale: Scale): ScoreChecks {
  const nearTheEnd = once((t: GameAttempt) =>
    tryBatches(t, NEAR_THE_END.map(withFreeSquares), scale),
  );
  const judgeFinished = async (t: GameAttempt): Promise<Verdict> => {
    const boards = everyPosition().filter(outcome);
    return verdictOnAll(
      await tryBatches(t, [boards.slice(0, 5), boards.slice(5)], scale),
    );
  };
  return {
    offScale: async (t) =>
      (await nearTheEnd(t)).find(
        ({ one, result }) => String(result.value) !== one.expected,
      ),
    checks: {
      finished: check("Scores every finished game", 1, {
        judge: judgeFinished,
      }),
      unchanged: check("Takes back each move that it tries", 1, {
        after: "finished",
        judge: async (t) => leftAsItWas(await nearTheEnd(t)),
      }),
      "both-sides": check(
        "Is right for O and for X, on every position with up to three free squares",
        1,
        {
          after: "unchanged",
          judge: async (t) => verdictOnAll(await nearTheEnd(t)),
        },
      ),
      early: check("Is right on a sample of positions early in the game", 1, {
        after: "both-sides",
        async judge(t) {
          const tried = await tryBatches(t, SAMPLES.map(sampleOf), scale);
          return worstOf([leftAsItWas(tried), verdictOnAll(tried)]);
        },
      }),
    },
  };
}
