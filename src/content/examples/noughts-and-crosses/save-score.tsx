import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { save_score as losesOtherPlayers } from "#content/code/noughts-and-crosses/mistakes/loses-other-players.ts";
import { save_score as refusesNegativeScore } from "#content/code/noughts-and-crosses/mistakes/refuses-negative-score.ts";
import {
  LEADERBOARD_FILE,
  save_score,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: save_score,
  mistakes: {
    "Losing the other players": losesOtherPlayers,
    "Refusing a negative score": refusesNegativeScore,
  },
  fields: {
    file: { kind: "lines", label: LEADERBOARD_FILE },
    name: { kind: "line", label: "The name you type" },
    score: { kind: "number", label: "score", min: -99, max: 99 },
  },
  cases: [
    {
      label: "A new player",
      input: { file: '{"first": 0}', name: "second", score: "-2" },
      expected: lines(
        "Enter your name: second",
        "Your score has been saved.",
        "The file now holds:",
        "{",
        '  "first": 0,',
        '  "second": -2',
        "}",
      ),
    },
    {
      label: "The same name again",
      input: { file: '{"first": 0}', name: "first", score: "-1" },
      expected: lines(
        "Enter your name: first",
        "Your score has been saved.",
        "The file now holds:",
        "{",
        '  "first": -1',
        "}",
      ),
    },
    {
      label: "A damaged file",
      input: { file: '{"first": 0, "sec', name: "third", score: "0" },
      expected: lines(
        "Enter your name: third",
        "leaderboard.txt is damaged, so your score was not saved.",
        "Repair or remove the file, then save again.",
        "The file now holds:",
        '{"first": 0, "sec',
      ),
    },
  ],
  given: ({ file, name }) => ({
    typed: [name],
    files: { [LEADERBOARD_FILE]: file },
  }),
  async run(fn, { score }, io) {
    await fn(Number(score), io);
    io.print("The file now holds:");
    io.print(io.readFile(LEADERBOARD_FILE));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
