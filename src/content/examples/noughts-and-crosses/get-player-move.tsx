import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { get_player_move as acceptsTakenSquare } from "#content/code/noughts-and-crosses/mistakes/accepts-taken-square.ts";
import { get_player_move as acceptsZero } from "#content/code/noughts-and-crosses/mistakes/accepts-zero.ts";
import { get_player_move as crashesOnLetter } from "#content/code/noughts-and-crosses/mistakes/crashes-on-letter.ts";
import {
  boardFrom,
  get_player_move,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { squarePrompt } from "./screens.ts";

export const example = defineExample({
  solution: get_player_move,
  mistakes: {
    "Accepting 0": acceptsZero,
    "Crashing on a letter": crashesOnLetter,
    "Accepting a taken square": acceptsTakenSquare,
  },
  fields: {
    board: { kind: "noughts", label: "The board (click to change)" },
    typed: { kind: "lines", label: "What you type, one answer a line" },
  },
  cases: [
    {
      label: "Square 6",
      input: { board: "X../.O./...", typed: "6" },
      expected: squarePrompt("6") + lines("Returned row 1, column 2"),
    },
    {
      label: "Three bad answers",
      input: { board: "X../.O./...", typed: "a\n0\n5\n7" },
      expected:
        squarePrompt("a") +
        lines("Please enter a number from 1 to 9.") +
        squarePrompt("0") +
        lines("Please enter a number from 1 to 9.") +
        squarePrompt("5") +
        lines("That square is taken. Choose another.") +
        squarePrompt("7") +
        lines("Returned row 2, column 0"),
    },
  ],
  given: ({ typed }) => ({ typed: typed.split("\n") }),
  async run(fn, { board }, io) {
    const [row, col] = await fn(boardFrom(board.replaceAll("/", "")), io);
    io.print(`Returned row ${row}, column ${col}`);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
