import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { minimax as fullBeforeWon } from "#content/code/noughts-and-crosses/mistakes/full-before-won.ts";
import {
  boardFrom,
  free_squares,
  minimax,
  outcome,
  squareNumber,
  withMove,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: minimax,
  mistakes: {
    "Testing full before won": fullBeforeWon,
  },
  fields: {
    board: { kind: "noughts", label: "The board (click to change)" },
    mark: { kind: "choice", label: "To move", choices: ["O", "X"] },
  },
  cases: [
    {
      label: "Two moves from the end",
      input: { board: "XOX/OOX/.X.", mark: "O" },
      expected: lines(
        "If O plays 7: -8",
        "If O plays 9: 0",
        "minimax(board, 'O') returns 0",
      ),
    },
    {
      label: "O can win at once",
      input: { board: "XX./OO./XOX", mark: "O" },
      expected: lines(
        "If O plays 3: 0",
        "If O plays 6: 9",
        "minimax(board, 'O') returns 9",
      ),
    },
  ],
  run(fn, { board, mark }, io) {
    const start = boardFrom(board.replaceAll("/", ""));
    const other = mark === "O" ? "X" : "O";
    for (const square of outcome(start) ? [] : free_squares(start)) {
      const score = fn(withMove(start, square, mark), other, 1);
      io.print(`If ${mark} plays ${squareNumber(square)}: ${score}`);
    }
    io.print(`minimax(board, '${mark}') returns ${fn(start, mark)}`);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
