/** What a student is told about their own program. */

import type { Fault } from "./faults.ts";
import type { Report } from "./report.ts";

const MAX_NAMED = 3;

export function listOf(names: string[], most = names.length): string {
  const shown =
    names.length > most + 1
      ? [...names.slice(0, most), `${names.length - most} more`]
      : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

export function runsWords({ marks: { runs, wholeProgram } }: Report): string {
  if (runs) return "Your program runs.";
  return wholeProgram?.status === "fail"
    ? "Your program does not run yet."
    : "The checks could not tell whether your program runs.";
}

/** It gives a total only where all the work was judged. */
export function marksWords({ marks, unjudged, unwritten }: Report): string {
  if (unjudged.length > 0)
    return "There is no total yet, because some of it could not be judged.";
  if (unwritten.length === marks.parts.length)
    return "There is no total yet, because none of its functions has been written.";
  const total = `${marks.score} out of ${marks.outOf}`;
  return marks.runs
    ? `It earns ${total}.`
    : `Tried one at a time, its functions earn ${total}.`;
}

export function faultTitle(
  { kind, functions }: Fault,
  { unwritten }: Report,
): string {
  const names = listOf(functions, MAX_NAMED);
  if (kind === "whole")
    return "The program stops, or goes wrong, when it is run";
  if (kind === "missing") return `The checks cannot find ${names}`;
  if (kind === "unjudged") return `${names} could not be judged`;
  if (kind === "unreadable")
    return `Python cannot read ${functions.length > 0 ? `a line that ${functions[0]} needs` : "your file"}`;
  return unwritten.includes(functions[0])
    ? `${functions[0]} is not written yet`
    : `${functions[0]} is not right yet`;
}

export function faultMessage({ kind, functions, verdict }: Fault): string {
  return kind === "missing"
    ? `The checks call each function by its name, and your file has no ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(functions)}. If you wrote one under another name, rename it, both after def and wherever it is called. If you have not written it yet, its lesson shows how.`
    : (verdict.message ?? "");
}

export function faultCost({ kind, marks, check, stopsProgram }: Fault): string {
  return [
    check && `It fails the check “${check}”.`,
    stopsProgram && "This stops the program, so fix it first.",
    kind === "fails" &&
      `It costs ${Math.round(marks * 100) / 100} ${marks === 1 ? "mark" : "marks"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What is announced when a check has ended. */
export function checkedWords(
  { faults, unjudged }: Report,
  file: string,
): string {
  if (faults.length === 0 && unjudged.length > 0) return `Checked ${file}.`;
  const count = faults.length || "no";
  return `Checked ${file}, and found ${count} ${count === 1 ? "problem" : "problems"}.`;
}
