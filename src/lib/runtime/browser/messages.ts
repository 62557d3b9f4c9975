import * as z from "zod";
import { LOG_ENTRY } from "../protocol.ts";
import type { Request } from "../questions.ts";

export type ToWorker =
  /** `alreadyShown` entries of the log are a replay, so they take no time and are not sent. */
  | { kind: "request"; request: Request; alreadyShown: number }
  | { kind: "answer"; answer: string };

export const FROM_WORKER = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("progress"), share: z.number() }),
  z.object({ kind: z.literal("ready") }),
  z.object({ kind: z.literal("alive") }),
  z.object({ kind: z.literal("show"), entry: LOG_ENTRY }),
  z.object({ kind: z.literal("input") }),
  /** What it must hold depends on the request. */
  z.object({ kind: z.literal("reply"), reply: z.unknown() }),
  /** It could not start, or its interpreter has died. */
  z.object({ kind: z.literal("broken") }),
]);
export type FromWorker = z.infer<typeof FROM_WORKER>;
