import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { load_scores as missingFileCrash } from "#content/code/noughts-and-crosses/mistakes/missing-file-crash.ts";
import {
  LEADERBOARD_FILE,
  load_scores,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const example = defineExample({
  solution: load_scores,
  mistakes: {
    "Assuming that the file exists": missingFileCrash,
  },
  fields: {
    file: { kind: "lines", label: LEADERBOARD_FILE },
    exists: {
      kind: "choice",
      label: "Does the file exist?",
      choices: ["yes", "no"],
    },
  },
  cases: [
    {
      label: "Two players",
      input: { file: '{"first": 0, "second": -2}', exists: "yes" },
      expected: lines("Returned {'first': 0, 'second': -2}"),
    },
    {
      label: "No file yet",
      input: { file: "", exists: "no" },
      expected: lines("Returned {}"),
    },
    {
      label: "Damaged",
      input: { file: '{"first": 0, "sec', exists: "yes" },
      expected: lines(
        "leaderboard.txt is damaged, so no scores were loaded.",
        "Returned {}",
      ),
    },
  ],
  given: ({ file, exists }) =>
    exists === "yes" ? { files: { [LEADERBOARD_FILE]: file } } : {},
  run: (fn, _, io) => io.print(`Returned ${asPython(fn(io))}`),
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
