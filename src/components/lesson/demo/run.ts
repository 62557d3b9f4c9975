import type { Recording } from "#lib/demo/moments.ts";
import { endingOf, type Outcome, stopInWords } from "#lib/demo/outcome.ts";
import { record } from "#lib/demo/record.ts";
import type { Version } from "#lib/demo/version.ts";
import type { Language } from "#lib/notebook/blocks.ts";
import type { Stop } from "#lib/runtime/program.ts";
import type { Played } from "../../sketches/player/played.ts";
import type { Input } from "../inputs.ts";
import type { Demo } from "./demo.ts";

/** One version of the function, run on one input. */
export interface Run extends Played {
  input: Input;
}

export function outcomeOf(
  demo: Demo,
  recording: Recording,
  explain: (stop: Stop) => string,
): Outcome {
  return {
    ...demo.outcome(endingOf(recording)),
    stopped: stopInWords(recording.result, explain),
  };
}

/** What ran is TypeScript, so a reader of Python is told what the Python would have done. */
function crashOf(
  { raises }: Version,
  language: Language,
  { reason, type, message }: Stop,
): string {
  if (reason !== "error") return "It never finishes.";
  // Each browser words this its own way, and none for a beginner.
  if (
    language === "typescript" &&
    type === "TypeError" &&
    message?.includes("undefined")
  )
    return "It stops with a TypeError, because it uses a value that is not there.";
  const own = language === "typescript" || type === "IndexError";
  return `It stops with ${own ? `${type}: ${message}` : (raises ?? "an error")}.`;
}

export async function runOurs(
  demo: Demo,
  version: Version,
  input: Input,
  language: Language,
): Promise<Run> {
  const recording = await record(
    version,
    demo.call(input),
    language,
    demo.tuples,
    demo.substitutesFor,
  );
  const outcome = outcomeOf(demo, recording, (stop) =>
    crashOf(version, language, stop),
  );
  return { ...recording, input, language, code: version[language], outcome };
}
