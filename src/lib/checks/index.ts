import type { HostFactory } from "../runtime/program.ts";
import { cellSimulation } from "./cell-simulation/index.ts";
import { lifeBoard } from "./life-board/index.ts";
import { noughtsAndCrosses } from "./noughts-and-crosses/index.ts";
import type { AssignmentChecks } from "./rubric.ts";

const ALL: AssignmentChecks[] = [lifeBoard, noughtsAndCrosses, cellSimulation];

export function checksFor(id: string): AssignmentChecks {
  const found = ALL.find((checks) => checks.id === id);
  if (!found) {
    throw new Error(
      `There is no assignment "${id}". Choose from: ${ALL.map((checks) => checks.id).join(", ")}.`,
    );
  }
  return found;
}

export const hostFor: HostFactory = (spec) =>
  checksFor(spec.assignment).host({ style: undefined, ...spec });
