import {
  type Board,
  boardsOf,
  type Square,
  squareAt,
} from "../../engines/noughts-and-crosses/index.ts";
import { show } from "../../judge/values.ts";
import type { BoardExhibit } from "../../judge/verdict.ts";
import type { Value } from "../../runtime/program.ts";

export function picture(board: Board, ...ringed: Square[]): BoardExhibit {
  return { cells: board, ringed };
}

/** A move as Python would print it, whether it came as a tuple or a list. */
export function showMove(value: Value | undefined): string {
  return show(Array.isArray(value) ? { tuple: value } : value);
}

/** The board after each move of a game, given as its squares with X's first. */
export function movesOf(game: number[]): BoardExhibit[] {
  const boards = boardsOf(game);
  return game.map((square, i) => ({
    ...picture(boards[i + 1], squareAt(square)),
    caption: `${i + 1}. ${"XO"[i % 2]} plays ${square}`,
  }));
}
