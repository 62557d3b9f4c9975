import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { check_for_win as emptyLineWins } from "#content/code/noughts-and-crosses/mistakes/empty-line-wins.ts";
import { check_for_win as missesADiagonal } from "#content/code/noughts-and-crosses/mistakes/misses-a-diagonal.ts";
import {
  boardFrom,
  check_for_win,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: check_for_win,
  mistakes: {
    "Missing a diagonal": missesADiagonal,
    "Ignoring the mark": emptyLineWins,
  },
  fields: { board: { kind: "noughts", label: "The board (click to change)" } },
  cases: [
    {
      label: "A diagonal",
      input: { board: "XXO/XO./O.." },
      expected: lines("With mark 'X': False", "With mark 'O': True"),
    },
    {
      label: "A column",
      input: { board: "OX./OX./.X." },
      expected: lines("With mark 'X': True", "With mark 'O': False"),
    },
    {
      label: "No line yet",
      input: { board: "XO./.X./..." },
      expected: lines("With mark 'X': False", "With mark 'O': False"),
    },
  ],
  run(fn, { board }, io) {
    for (const mark of "XO")
      io.print(
        `With mark '${mark}': ${asPython(fn(boardFrom(board.replaceAll("/", "")), mark))}`,
      );
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
