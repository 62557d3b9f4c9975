import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { choose_computer_move as leavesAnX } from "#content/code/noughts-and-crosses/mistakes/leaves-an-x.ts";
import { choose_computer_move as randomMove } from "#content/code/noughts-and-crosses/mistakes/random-move.ts";
import { choose_computer_move as winAndBlock } from "#content/code/noughts-and-crosses/mistakes/win-and-block.ts";
import {
  boardFrom,
  choose_computer_move,
  draw_board,
  outcome,
  squareNumber,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { frame } from "./screens.ts";

export const example = defineExample({
  solution: choose_computer_move,
  mistakes: {
    "Random play": randomMove,
    "Win and block": winAndBlock,
    "Leaving a trial mark": leavesAnX,
  },
  fields: { board: { kind: "noughts", label: "The board (click to change)" } },
  cases: [
    {
      label: "X took a corner",
      input: { board: "X../.../..." },
      expected:
        lines("Returned row 1, column 1 (square 5)", "The board afterwards:") +
        frame("X........"),
    },
    {
      label: "A block",
      input: { board: "XX./.O./..." },
      expected:
        lines("Returned row 0, column 2 (square 3)", "The board afterwards:") +
        frame("XX..O...."),
    },
    {
      label: "Win or block?",
      input: { board: "XX./OO./..X" },
      expected:
        lines("Returned row 1, column 2 (square 6)", "The board afterwards:") +
        frame("XX.OO...X"),
    },
  ],
  run(fn, { board }, io) {
    const squares = boardFrom(board.replaceAll("/", ""));
    if (outcome(squares))
      return io.print("This game is over, so there is no move.");
    const [row, col] = fn(squares);
    io.print(
      `Returned row ${row}, column ${col} (square ${squareNumber([row, col])})`,
    );
    io.print("The board afterwards:");
    draw_board(squares, io);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
