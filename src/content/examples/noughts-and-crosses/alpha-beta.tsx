import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import {
  alpha_beta,
  boardFrom,
  markToMove,
  memo_minimax,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: alpha_beta,
  fields: { board: { kind: "noughts", label: "The board (click to change)" } },
  cases: [
    {
      label: "The empty board",
      input: { board: ".../.../..." },
      expected: lines(
        "alpha_beta returns 0",
        "memo_minimax returns 0",
        "Positions in the memo: 5478",
      ),
    },
    {
      label: "A fork",
      input: { board: "XO./.X./X.O" },
      expected: lines(
        "alpha_beta returns -1",
        "memo_minimax returns -1",
        "Positions in the memo: 27",
      ),
    },
  ],
  run(fn, { board }, io) {
    const start = boardFrom(board.replaceAll("/", ""));
    const memo = new Map();
    io.print(`alpha_beta returns ${fn(start, markToMove(start))}`);
    io.print(
      `memo_minimax returns ${memo_minimax(start, markToMove(start), memo)}`,
    );
    io.print(`Positions in the memo: ${memo.size}`);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
