import type { Call, Result } from "../runtime/program.ts";
import { type Exhibit, PASS, stopped, type Verdict } from "./verdict.ts";

/** One call, what a student is shown of it, and how to judge it if it returns. */
export interface Case extends Call {
  input: Exhibit[];
  expected: Exhibit;
  /** A failure or a note. Undefined is a pass. */
  judge(result: Result): Verdict | undefined;
}

export function callOf({ input, expected, judge, ...call }: Case): Call {
  return call;
}

export function verdictOn(
  { input, expected, judge }: Case,
  result: Result,
): Verdict {
  const evidence = { input, expected, on: result };
  if (result.stop) return stopped(result.stop, evidence);
  const verdict = judge(result);
  return verdict ? { ...evidence, ...verdict } : PASS;
}
