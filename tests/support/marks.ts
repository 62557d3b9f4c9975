import { loadAssignment, loadAssignments } from "#lib/assignments/index.ts";
import { substitutesOf } from "#lib/judge/assignment.ts";
import { judge } from "#lib/judge/judge.ts";
import { JUDGEMENT } from "#lib/judge/judgement.ts";
import { schemeOf } from "#lib/marking/scheme.ts";
import { score } from "#lib/marking/score.ts";

export const substitutesFor = substitutesOf(...(await loadAssignments()));

/** Scores the judgement as it would come back from being stored. */
export async function marksOf(id, program, only = undefined) {
  const assignment = await loadAssignment(id);
  const stored = JSON.stringify(await judge(assignment, program, only));
  return score(JUDGEMENT.parse(JSON.parse(stored)), schemeOf(assignment));
}

export function failures({ parts }) {
  return parts.flatMap(({ name, checks }) =>
    checks
      .filter(
        ({ status, blocked }) =>
          (status === "fail" || status === "review") && !blocked,
      )
      .map((check) => ({ name, ...check })),
  );
}
