/** A learner's code shares the harness's interpreter, so nothing it sends is trusted. */

import * as z from "zod";
import {
  type Outline,
  type Result,
  STOP_REASONS,
  type Value,
} from "../program.ts";

const value: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.boolean(),
    z.string(),
    z.number(),
    z.array(value),
    z.null(),
    z.object({ dict: z.array(z.tuple([value, value])) }),
    z.object({ repr: z.string() }),
  ]),
);
const [text, number] = [z.string(), z.number()];
const stop = z.object({
  reason: z.enum(STOP_REASONS),
  type: text.optional(),
  message: text.optional(),
  line: number.optional(),
  code: text.optional(),
  traceback: text.optional(),
  python2: z.literal(true).optional(),
});

const logEntry = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("output"), text }),
  z.object({ kind: z.literal("input"), prompt: text, answer: text.optional() }),
  z.object({ kind: z.literal("call"), name: text, args: z.array(value) }),
  z.object({ kind: z.literal("sleep"), seconds: number }),
  z.object({ kind: z.literal("button") }),
  z.object({
    kind: z.literal("frame"),
    time: number,
    width: number,
    height: number,
    background: text,
    shapes: z.array(z.tuple([text, number, number, number, number, text])),
    held: number,
  }),
]);

export const RESULTS: z.ZodType<Result[]> = z.array(
  z.object({
    value: value.optional(),
    args: z.array(value).optional(),
    sharedRows: z.boolean().optional(),
    reusesArgument: z.boolean().optional(),
    log: z.array(logEntry).optional(),
    files: z.record(text, text).optional(),
    random: z.boolean().optional(),
    steps: number.optional(),
    stop: stop.optional(),
  }),
);

export const OUTLINE: z.ZodType<Outline> = z.object({
  language: z.literal("python"),
  functions: z.array(
    z.object({ name: text, parameters: number, uses: z.array(text) }),
  ),
  constants: z.record(text, value),
  unparsed: z.array(stop.extend({ name: text.optional() })),
  loadStops: z.array(stop),
  python2: z.enum(["yes", "no", "maybe"]),
});
