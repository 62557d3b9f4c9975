import type { Outline, Program } from "../runtime/program.ts";
import { Examiner, unjudged } from "./examiner.ts";
import { explainStop } from "./explain-stop.ts";
import { type AssignmentChecks, rounded } from "./rubric.ts";
import type { Part } from "./scoring.ts";
import { review } from "./verdict.ts";

export interface Assessment {
  score: number;
  outOf: number;
  needsReview: boolean;
  reviewReasons: string[];
  notes: string[];
  parts: Part[];
}

const TRANSLATED =
  "This file was run as Python 2, by translation into Python 3.";

export function summed(
  parts: Part[],
  reviewReasons: string[],
  notes: string[] = [],
): Assessment {
  const sum = (field: "score" | "outOf"): number =>
    rounded(parts.reduce((total, part) => total + part[field], 0));
  return {
    score: sum("score"),
    outOf: sum("outOf"),
    needsReview: reviewReasons.length > 0,
    reviewReasons,
    notes,
    parts,
  };
}

/** For a submission of which nothing could be run. */
export function unassessed(
  checks: AssignmentChecks,
  reason: string,
): Assessment {
  return summed(
    checks.functions.map((check) => unjudged(check, review(reason))),
    [reason],
  );
}

function reasonsFrom(outline: Outline, parts: Part[]): string[] {
  const unparsed = outline.unparsed.map(
    (stop) =>
      `Part of the file does not parse (${stop.message}). ${explainStop(stop)}`,
  );
  const undecided = parts.filter(
    ({ name, checks }) =>
      checks.some(({ status }) => status === "review") &&
      !outline.unparsed.some((stop) => stop.name === name),
  );
  const isMissing = ({ name }: Part): boolean =>
    !outline.functions.some(
      (fn) => fn.name.toLowerCase() === name.toLowerCase(),
    );
  const missing = undecided.filter(isMissing).map(({ name }) => name);
  const others = undecided
    .filter((part) => !isMissing(part))
    .map(
      ({ name, checks }) =>
        `${name}: ${checks.find(({ status }) => status === "review")?.message}`,
    );

  const stops = [
    ...outline.loadStops,
    ...parts.flatMap(({ checks }) => checks.map(({ stop }) => stop)),
  ];
  const library = stops.find((stop) =>
    /^(ModuleNotFound|Import)Error$/.test(stop?.type ?? ""),
  );
  const lostMarks = parts.some(({ score, outOf }) => score < outOf);
  return [
    ...unparsed,
    ...(missing.length ? [`Missing functions: ${missing.join(", ")}.`] : []),
    ...others,
    ...(library && lostMarks
      ? [`It uses a library that is not available here (${library.message}).`]
      : []),
  ];
}

/** Marks a program: every function, or only the named ones. */
export async function assess(
  checks: AssignmentChecks,
  program: Program,
  only?: string[],
): Promise<Assessment> {
  const outline = await program.outline();
  if (!outline)
    return unassessed(
      checks,
      "Loading the file hangs or crashes the interpreter, so nothing could be tried.",
    );

  const style = await checks.study?.(program, outline);
  const examiner = new Examiner(checks, program, outline, style);
  const parts: Part[] = [];
  for (const name of only ?? checks.functions.map((check) => check.name)) {
    parts.push(await examiner.part(name));
  }

  const doubts = only
    ? []
    : ((await checks.doubts?.(style, program, outline)) ?? []);
  const notes = outline.loadStops
    .filter(
      ({ reason, type }) => reason === "error" && type !== "FileNotFoundError",
    )
    .slice(0, 3)
    .map(
      (stop) =>
        `Code outside the functions fails when the file is run. ${explainStop(stop)}`,
    );
  if (outline.python2 === "yes" || parts.some(({ python2 }) => python2))
    notes.unshift(TRANSLATED);
  return summed(parts, [...doubts, ...reasonsFrom(outline, parts)], notes);
}
