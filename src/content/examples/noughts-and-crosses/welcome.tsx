import type { JSX } from "preact";
import { defineExample } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { welcome as welcomeSkipsBoard } from "#content/code/noughts-and-crosses/mistakes/welcome-skips-board.ts";
import { boardFrom, welcome } from "#lib/engines/noughts-and-crosses/index.ts";
import { WELCOME } from "./screens.ts";

export const example = defineExample({
  solution: welcome,
  mistakes: {
    "Not calling draw_board": welcomeSkipsBoard,
  },
  fields: { squares: { kind: "line", label: "The nine squares" } },
  cases: [
    {
      label: "The driver's board",
      input: { squares: "123456789" },
      expected: WELCOME,
    },
  ],
  run: (fn, { squares }, io) => fn(boardFrom(squares.padEnd(9)), io),
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
