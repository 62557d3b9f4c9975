import type { JSX } from "preact";
import { defineExample } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { draw_board as drawsColumnsAsRows } from "#content/code/noughts-and-crosses/mistakes/draws-columns-as-rows.ts";
import {
  boardFrom,
  draw_board,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { frame } from "./screens.ts";

export const example = defineExample({
  solution: draw_board,
  mistakes: {
    "Columns drawn as rows": drawsColumnsAsRows,
  },
  fields: { board: { kind: "noughts", label: "The board (click to change)" } },
  cases: [
    {
      label: "Mid-game",
      input: { board: "XOX/.O./..." },
      expected: frame("XOX.O...."),
    },
    {
      label: "Empty",
      input: { board: ".../.../..." },
      expected: frame("........."),
    },
  ],
  run: (fn, { board }, io) => fn(boardFrom(board.replaceAll("/", "")), io),
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
