import { assignmentById } from "../assignments.ts";
import type { SubstitutesFor } from "../runtime/program.ts";
import { cellSimulation } from "./cell-simulation/index.ts";
import { lifeBoard } from "./life-board/index.ts";
import { noughtsAndCrosses } from "./noughts-and-crosses/index.ts";
import type { AssignmentChecks } from "./rubric.ts";

const ALL: AssignmentChecks[] = [lifeBoard, noughtsAndCrosses, cellSimulation];

export function checksFor(id: string): AssignmentChecks {
  const { id: known } = assignmentById(id);
  return ALL.find((checks) => checks.id === known) as AssignmentChecks;
}

export const substitutesFor: SubstitutesFor = (spec) =>
  checksFor(spec.assignment).host?.({ style: undefined, ...spec }) ?? {
    answer: () => ({ own: true }),
  };
