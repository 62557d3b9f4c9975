import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { initialise_board as emptyStringSquares } from "#content/code/noughts-and-crosses/mistakes/empty-string-squares.ts";
import {
  boardFrom,
  initialise_board,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: initialise_board,
  mistakes: {
    "An empty string": emptyStringSquares,
  },
  fields: { board: { kind: "noughts", label: "The board (click to change)" } },
  cases: [
    {
      label: "After a game",
      input: { board: "XXO/XO./O.." },
      expected: lines("[' ', ' ', ' ']", "[' ', ' ', ' ']", "[' ', ' ', ' ']"),
    },
  ],
  run(fn, { board }, io) {
    for (const row of fn(boardFrom(board.replaceAll("/", ""))))
      io.print(asPython(row));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
