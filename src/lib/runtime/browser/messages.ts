import type { LogEntry, Outline, Result } from "../program.ts";
import type { Request } from "../questions.ts";

export type ToWorker =
  /** `alreadyShown` entries of the log are a replay, so they take no time and are not sent. */
  | { kind: "request"; request: Request; alreadyShown: number }
  | { kind: "answer"; answer: string };

export type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  | { kind: "alive" }
  | { kind: "show"; entry: LogEntry }
  | { kind: "input" }
  | { kind: "reply"; reply: Outline | Result[] }
  /** It could not start, or its interpreter has died. */
  | { kind: "broken" };
