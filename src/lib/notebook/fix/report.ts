/** Checks the student's own program as `mark` would, and says what to make of it. */

import { diagnose } from "../../diagnosis/diagnose.ts";
import type { Assignment } from "../../judge/assignment.ts";
import { examine } from "../../judge/judge.ts";
import type { Judgement } from "../../judge/judgement.ts";
import { schemeOf } from "../../marking/scheme.ts";
import { type Marks, score } from "../../marking/score.ts";
import type { Outline, Program } from "../../runtime/program.ts";
import type { Checked } from "../check.ts";
import { reworded, rewordedMarks } from "../wording.ts";
import { type Fault, faultsOf, works } from "./faults.ts";
import type { OwnModule } from "./module.ts";

export interface CheckedProject extends Omit<Checked, "faults"> {
  /** Left out if nothing could be tried. */
  outline?: Outline;
  /** Why some of the work could not be judged. While there is a reason, no total is fair. */
  unjudged: string[];
}

export interface Report extends Pick<CheckedProject, "marks" | "unjudged"> {
  /** The functions that earn all their marks, and those that still hold only the starter's lines. */
  working: string[];
  unwritten: string[];
  faults: Fault[];
}

export async function checkProject(
  assignment: Assignment,
  program: Program,
): Promise<CheckedProject> {
  const examination = await examine(assignment, program);
  const { judgement, examiner } = examination;
  const scored = (judged: Judgement): Marks =>
    rewordedMarks(score(judged, schemeOf(assignment)), "python");
  return {
    marks: scored(judgement),
    diagnosed: async () => scored(await diagnose(examination)),
    outline: examiner?.outline,
    unjudged: judgement.reviewReasons.map((why) => reworded(why, "python")),
  };
}

export function reportOn(
  { marks, outline, unjudged }: CheckedProject,
  { main }: OwnModule,
): Report {
  const isStub = (name: string): boolean =>
    main.functions.get(name.toLowerCase()) === "stub";
  return {
    marks,
    unjudged,
    working: marks.parts.filter(works).map(({ name }) => name),
    unwritten: marks.parts
      .filter((part) => !works(part) && isStub(part.name))
      .map(({ name }) => name),
    faults: faultsOf(marks, outline),
  };
}
