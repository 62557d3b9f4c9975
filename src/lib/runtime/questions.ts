import type {
  Job,
  LogEntry,
  Source,
  SubstituteRequest,
  Substitutes,
  SubstitutesFor,
} from "./program.ts";

/** What running code asks the other side. `call` is an index into the job's calls. */
export type CallQuestion = { call: number } & (
  | ({ ask: "substitute" } & SubstituteRequest)
  | { ask: "input"; prompt: string }
);

/** It also gives signs of life and, in a live job, its log. */
export type Question =
  CallQuestion | { ask: "alive" } | { ask: "show"; entry: LogEntry };

/** Outlines the source if there is no job. */
export interface Request {
  source: Source;
  job?: Job;
}

/** Answers one job's questions, with new substitutes for each of its calls. */
export function answerer(
  job: Job,
  substitutesFor: SubstitutesFor,
): (question: CallQuestion) => unknown {
  const byCall = new Map<number, Substitutes>();
  return (question) => {
    const spec = job.calls[question.call].substituteSpec ?? job.substituteSpec;
    if (!spec) return null;
    const substitutes = byCall.get(question.call) ?? substitutesFor(spec);
    byCall.set(question.call, substitutes);
    if (question.ask === "input")
      return substitutes.input?.(question.prompt) ?? null;
    try {
      return substitutes.answer(question);
    } catch {
      return {
        error: `${question.name}() was given arguments that it cannot use`,
      };
    }
  };
}
