import type { Outline, Program } from "../runtime/program.ts";
import type { Assignment } from "./assignment.ts";
import { Examiner, untried } from "./examiner.ts";
import { explainStop } from "./explain-stop.ts";
import type { JudgedFunction, Judgement } from "./judgement.ts";
import { listed, passed, review } from "./verdict.ts";

const TRANSLATED =
  "This file was run as Python 2, by translation into Python 3.";
const MAX_LOAD_NOTES = 3;

/** For a submission of which nothing could be run. */
export function unjudged(assignment: Assignment, reason: string): Judgement {
  return {
    version: 1,
    assignment: assignment.id,
    functions: assignment.functions.map((fn) => untried(fn, review(reason))),
    reviewReasons: [reason],
    notes: [],
  };
}

function reviewReasons(outline: Outline, judged: JudgedFunction[]): string[] {
  const unparsed = outline.unparsed.map(
    (stop) =>
      `Part of the file does not parse (${stop.message}). ${explainStop(stop)}`,
  );
  const undecided = judged.flatMap(({ name, verdicts }) => {
    const verdict = listed(verdicts).find(({ status }) => status === "review");
    return verdict && !outline.unparsed.some((stop) => stop.name === name)
      ? [{ name, message: verdict.message }]
      : [];
  });
  const isMissing = ({ name }: { name: string }): boolean =>
    !outline.functions.some(
      (fn) => fn.name.toLowerCase() === name.toLowerCase(),
    );
  const missing = undecided.filter(isMissing).map(({ name }) => name);

  const verdicts = judged.flatMap((fn) => listed(fn.verdicts));
  const library = [
    ...outline.loadStops,
    ...verdicts.map(({ stop }) => stop),
  ].find((stop) => /^(ModuleNotFound|Import)Error$/.test(stop?.type ?? ""));
  return [
    ...unparsed,
    ...(missing.length ? [`Missing functions: ${missing.join(", ")}.`] : []),
    ...undecided
      .filter((fn) => !isMissing(fn))
      .map(({ name, message }) => `${name}: ${message}`),
    ...(library && !verdicts.every(passed)
      ? [`It uses a library that is not available here (${library.message}).`]
      : []),
  ];
}

function notes(outline: Outline, judged: JudgedFunction[]): string[] {
  const translated =
    outline.python2 === "yes" || judged.some(({ python2 }) => python2);
  const loading = outline.loadStops
    .filter(
      ({ reason, type }) => reason === "error" && type !== "FileNotFoundError",
    )
    .slice(0, MAX_LOAD_NOTES)
    .map(
      (stop) =>
        `Code outside the functions fails when the file is run. ${explainStop(stop)}`,
    );
  return translated ? [TRANSLATED, ...loading] : loading;
}

/** Judges a program: every function, or only the named ones. */
export async function judge(
  assignment: Assignment,
  program: Program,
  only?: string[],
): Promise<Judgement> {
  const outline = await program.outline();
  if (!outline)
    return unjudged(
      assignment,
      "Loading the file hangs or crashes the interpreter, so nothing could be tried.",
    );

  const conventions = await assignment.learnConventions?.(program, outline);
  const examiner = new Examiner(assignment, program, outline, conventions);
  const functions: JudgedFunction[] = [];
  for (const name of only ?? assignment.functions.map((fn) => fn.name))
    functions.push(await examiner.judged(name));

  const doubts = only
    ? []
    : ((await assignment.doubts?.(conventions, program, outline)) ?? []);
  return {
    version: 1,
    assignment: assignment.id,
    functions,
    reviewReasons: [...doubts, ...reviewReasons(outline, functions)],
    notes: notes(outline, functions),
  };
}
