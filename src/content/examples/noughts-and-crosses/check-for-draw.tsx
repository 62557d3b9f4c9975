import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { check_for_draw as drawAfterOneRow } from "#content/code/noughts-and-crosses/mistakes/draw-after-one-row.ts";
import {
  boardFrom,
  check_for_draw,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: check_for_draw,
  mistakes: {
    "Answering after one row": drawAfterOneRow,
  },
  fields: { board: { kind: "noughts", label: "The board (click to change)" } },
  cases: [
    {
      label: "One square left",
      input: { board: "XOX/XOO/OX." },
      expected: lines("False"),
    },
    { label: "Full", input: { board: "XOX/XOO/OXX" }, expected: lines("True") },
    {
      label: "Full, and X has won",
      input: { board: "XOX/XOO/XXO" },
      expected: lines("True"),
    },
  ],
  run: (fn, { board }, io) =>
    io.print(asPython(fn(boardFrom(board.replaceAll("/", ""))))),
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
