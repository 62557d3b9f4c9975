/** What minimax's scores mean, in words. */

import type { Board, Square } from "./board.ts";
import { free_squares, minimax } from "./computer.ts";
import { markToMove, squareNumber, withMove } from "./positions.ts";
import { check_for_win } from "./rules.ts";
import { winningSquares } from "./weaker-players.ts";

export interface Prospect {
  square: Square;
  /** For the side that plays there, if both then play perfectly. */
  result: "win" | "draw" | "loss";
  /** Moves until the game ends, both sides' and this one included. */
  moves: number;
}

export function prospects(
  board: Board,
  mark: string = markToMove(board),
): Prospect[] {
  const free = free_squares(board);
  return free.map((square) => {
    const score = minimax(
      withMove(board, square, mark),
      mark === "O" ? "X" : "O",
      1,
    );
    if (score === 0) return { square, result: "draw", moves: free.length };
    return {
      square,
      result: score > 0 === (mark === "O") ? "win" : "loss",
      moves: 10 - Math.abs(score),
    };
  });
}

export function prospectInWords({ result, moves }: Prospect): string {
  return `${result} in ${moves}`;
}

/** Why no game could reach this board, or undefined if one can. */
export function whyImpossible(board: Board): string | undefined {
  const [crosses, noughts] = ["X", "O"].map(
    (mark) => board.flat().filter((square) => square === mark).length,
  );
  const [xWon, oWon] = ["X", "O"].map((mark) => check_for_win(board, mark));
  if (noughts > crosses) return "O has more marks than X, but X goes first.";
  if (crosses > noughts + 1)
    return "X is more than one mark ahead, but the players take turns.";
  if (xWon && oWon) return "Both have a line, but the game stops at the first.";
  if (xWon && crosses === noughts) return "O has moved after X won.";
  if (oWon && crosses > noughts) return "X has moved after O won.";
  return undefined;
}

/** What O's move does at once, and how it compares with the other free squares. */
export function explainMove(before: Board, square: Square): string {
  const number = squareNumber(square);
  const isThere = (one: Square): boolean => squareNumber(one) === number;
  if (winningSquares(before, "O").some(isThere))
    return `Square ${number} completes a line.`;

  const all = prospects(before, "O");
  const played = all.find((prospect) => isThere(prospect.square)) as Prospect;
  const rank = ({ result }: Prospect): number =>
    ["loss", "draw", "win"].indexOf(result);
  const numbers = (some: Prospect[]): string =>
    some.map((prospect) => squareNumber(prospect.square)).join(", ");
  const [better, worse] = [1, -1].map((sign) =>
    all.filter((other) => Math.sign(rank(other) - rank(played)) === sign),
  );

  const blocks = winningSquares(before, "X").some(isThere)
    ? "blocks your line, and "
    : "";
  const leads = `With best play, square ${number} ${blocks}leads to a ${played.result} for O.`;
  if (better.length > 0)
    return `${leads} It missed a better move: ${numbers(better)}.`;
  return worse.length > 0
    ? `${leads} These are worse: ${numbers(worse)}.`
    : `${leads} So does every other square.`;
}
