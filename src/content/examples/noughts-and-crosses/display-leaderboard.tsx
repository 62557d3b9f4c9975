import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { display_leaderboard as ignoresItsArgument } from "#content/code/noughts-and-crosses/mistakes/ignores-its-argument.ts";
import { memoryFiles } from "#lib/engines/memory-io.ts";
import {
  display_leaderboard,
  LEADERBOARD_FILE,
  read_leaderboard,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: display_leaderboard as typeof ignoresItsArgument,
  mistakes: { "Ignoring the argument": ignoresItsArgument },
  fields: { leaders: { kind: "lines", label: "leaders" } },
  cases: [
    {
      label: "Three players",
      input: { leaders: '{"red": -12, "green": 0, "blue": -3}' },
      expected: lines(
        "Score  Name",
        "    0  green",
        "   -3  blue",
        "  -12  red",
      ),
    },
    {
      label: "Nobody",
      input: { leaders: "{}" },
      expected: lines("The leaderboard is empty."),
    },
  ],
  run(fn, { leaders }, io) {
    const parsed = read_leaderboard(
      memoryFiles({ [LEADERBOARD_FILE]: leaders }),
    );
    if (parsed) fn(parsed, io);
    else io.print('Write the dictionary like this: {"red": 1, "blue": -3}');
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
