import {
  type Board,
  choose_computer_move,
  free_squares,
  randomMove,
  type Square,
  winAndBlockMove,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { same, show } from "#lib/judge/values.ts";
import { callMyFunction } from "#lib/notebook/browser/my-function.ts";

async function myMove(board: Board): Promise<Square> {
  const { value } = await callMyFunction("noughts-and-crosses", {
    name: "choose_computer_move",
    args: [board],
  });
  const square = free_squares(board).find((free) => same(free, value));
  if (!square)
    throw new Error(
      `Your choose_computer_move returned ${show(value)}, which is not a free square.`,
    );
  return square;
}

export const MINE = "My choose_computer_move";

export const OPPONENTS: Record<
  string,
  (board: Board) => Square | Promise<Square>
> = {
  Perfect: choose_computer_move,
  "Win and block": winAndBlockMove,
  Random: randomMove,
  [MINE]: myMove,
};
