import type { Result, Stop } from "../runtime/program.ts";
import { explainStop } from "./explain-stop.ts";

export type Position = [row: number, col: number];

export interface BoardExhibit {
  cells: string[][];
  /** "cells" draws "O" as a live cell and "." as a dead one. */
  style?: "text" | "cells";
  ringed?: Position[];
}

export type Exhibit = string | BoardExhibit;

export interface Evidence {
  input?: Exhibit[];
  expected?: Exhibit;
  actual?: Exhibit;
  /** Expected and actual are printed text, to be compared character by character. */
  printed?: boolean;
  /** The squares of a game of noughts and crosses, X's first. */
  game?: number[];
  stop?: Stop;
}

export interface Verdict extends Evidence {
  status: "pass" | "note" | "fail" | "review";
  message?: string;
  /** It was not tried, because an earlier check of the function did not pass. */
  blocked?: boolean;
}

export const PASS: Verdict = { status: "pass" };

export function note(message: string): Verdict {
  return { status: "note", message };
}

export function fail(message: string, evidence: Evidence): Verdict {
  return { status: "fail", message, ...evidence };
}

export function review(message: string, evidence: Evidence = {}): Verdict {
  return { ...evidence, status: "review", message };
}

export function passed({ status }: Verdict): boolean {
  return status === "pass" || status === "note";
}

/** The verdict on a call that did not return. */
export function stopped(stop: Stop, evidence: Evidence): Verdict {
  const message = explainStop(stop);
  const actual = stop.type
    ? `${stop.type}: ${stop.message}`
    : "It did not return.";
  if (stop.reason === "clock" || stop.reason === "unmodelled")
    return review(message, { stop });
  // A dead interpreter does not say which call of the batch killed it.
  if (stop.reason === "died") return fail(message, { stop, actual });
  return fail(message, {
    input: evidence.input,
    expected: evidence.expected,
    actual,
    stop,
  });
}

/** One call, what it shows, and how to judge it if it returns. */
export interface Judged {
  evidence: Evidence;
  /** A failure, or undefined. */
  judge(result: Result): Verdict | undefined;
}

export function verdictOn(
  { evidence, judge }: Judged,
  result: Result,
): Verdict {
  if (result.stop) return stopped(result.stop, evidence);
  const verdict = judge(result);
  return verdict ? { ...evidence, ...verdict } : PASS;
}
