import type {
  Host,
  HostFactory,
  Job,
  LogEntry,
  Source,
  StandInRequest,
} from "./program.ts";

/** What running code asks its host. `call` is an index into the job's calls. */
export type HostQuestion = { call: number } & (
  | ({ ask: "standIn" } & StandInRequest)
  | { ask: "input"; prompt: string }
);

/** It also gives signs of life and, in a live job, its log. */
export type Question =
  HostQuestion | { ask: "alive" } | { ask: "show"; entry: LogEntry };

/** Outlines the source if there is no job. */
export interface Request {
  source: Source;
  job?: Job;
}

/** Answers one job's questions, with a new host for each of its calls. */
export function answerer(
  job: Job,
  hostFor: HostFactory,
): (question: HostQuestion) => unknown {
  const hosts = new Map<number, Host>();
  return (question) => {
    const spec = job.calls[question.call].host ?? job.host;
    if (!spec) return null;
    const host = hosts.get(question.call) ?? hostFor(spec);
    hosts.set(question.call, host);
    if (question.ask === "input") return host.input?.(question.prompt) ?? null;
    try {
      return host.standIn(question);
    } catch {
      return {
        error: `${question.name}() was given arguments that it cannot use`,
      };
    }
  };
}
