import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { play_game as boardNotCleared } from "#content/code/noughts-and-crosses/mistakes/board-not-cleared.ts";
import { play_game as computerWinScoresOne } from "#content/code/noughts-and-crosses/mistakes/computer-win-scores-one.ts";
import { play_game as noDrawTest } from "#content/code/noughts-and-crosses/mistakes/no-draw-test.ts";
import {
  boardFrom,
  play_game,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { frame, squarePrompt } from "./screens.ts";

function round(x: string, afterX: string, o: string, afterO: string): string {
  return (
    squarePrompt(x) +
    frame(afterX) +
    lines(`The computer chooses square ${o}.`) +
    frame(afterO)
  );
}

const OPENING =
  frame(".........") +
  round("1", "X........", "5", "X...O....") +
  round("2", "XX..O....", "3", "XXO.O....");

export const example = defineExample({
  solution: play_game,
  mistakes: {
    "No draw test after X": noDrawTest,
    "A loss scores 1": computerWinScoresOne,
    "The board is not cleared": boardNotCleared,
  },
  fields: {
    typed: { kind: "lines", label: "What you type, one answer a line" },
  },
  cases: [
    {
      label: "A loss",
      input: { typed: "1\n2\n4" },
      expected:
        OPENING +
        round("4", "XXOXO....", "7", "XXOXO.O..") +
        lines("The computer wins.", "Returned -1"),
    },
    {
      label: "A draw",
      input: { typed: "1\n2\n7\n6\n9" },
      expected:
        OPENING +
        round("7", "XXO.O.X..", "4", "XXOOO.X..") +
        round("6", "XXOOOXX..", "8", "XXOOOXXO.") +
        squarePrompt("9") +
        frame("XXOOOXXOX") +
        lines("It's a draw.", "Returned 0"),
    },
  ],
  given: ({ typed }) => ({ typed: typed.split("\n") }),
  async run(fn, _, io) {
    io.print(`Returned ${await fn(boardFrom("123456789"), io)}`);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
