/** Checks the student's own program as `mark` would, and says what to make of it. */

import { diagnose } from "../../diagnosis/diagnose.ts";
import type { Assignment } from "../../judge/assignment.ts";
import { examine } from "../../judge/judge.ts";
import type { Judgement } from "../../judge/judgement.ts";
import { schemeOf } from "../../marking/scheme.ts";
import { type Marks, score } from "../../marking/score.ts";
import type { Program } from "../../runtime/program.ts";
import { reworded, rewordedMarks } from "../wording.ts";
import { type Fault, faultsOf, works } from "./faults.ts";
import type { OwnModule } from "./module.ts";

export interface Report {
  marks: Marks;
  /** The functions that earn all their marks, and those that still hold only the starter's lines. */
  working: string[];
  unwritten: string[];
  faults: Fault[];
  /** Why some of the work could not be judged. While there is a reason, no total is fair. */
  unjudged: string[];
}

export async function checkProject(
  assignment: Assignment,
  { main }: OwnModule,
  program: Program,
): Promise<{ report: Report; diagnosed(): Promise<Report> }> {
  const examination = await examine(assignment, program);
  function reportOn(judgement: Judgement): Report {
    const scored = score(judgement, schemeOf(assignment));
    const marks = rewordedMarks(scored, "python");
    const isStub = (name: string): boolean =>
      main.functions.get(name.toLowerCase()) === "stub";
    return {
      marks,
      working: marks.parts.filter(works).map(({ name }) => name),
      unwritten: marks.parts
        .filter((part) => !works(part) && isStub(part.name))
        .map(({ name }) => name),
      faults: faultsOf(marks, examination.examiner?.outline),
      unjudged: judgement.reviewReasons.map((why) => reworded(why, "python")),
    };
  }
  return {
    report: reportOn(examination.judgement),
    diagnosed: async () => reportOn(await diagnose(examination)),
  };
}
