import { loadAssignment, loadAssignments } from "#lib/assignments/index.ts";
import { substitutesOf } from "#lib/judge/assignment.ts";
import { judge } from "#lib/judge/judge.ts";
import { JUDGEMENT } from "#lib/judge/judgement.ts";
import { schemeOf } from "#lib/marking/scheme.ts";
import { score } from "#lib/marking/score.ts";

export const substitutesFor = substitutesOf(...(await loadAssignments()));

/** Whatever a test marks, each failure can be run again, and keeps no result to be stored. */
function expectReplays({ functions }) {
  for (const { name, verdicts } of functions)
    for (const [id, { status, replay, on }] of Object.entries(verdicts))
      if (on || (status === "fail" && !replay))
        throw new Error(
          `${name}'s check ${id} failed with no replay. Give it an \`on\`.`,
        );
}

/** Scores the judgement as it would come back from being stored. */
export async function marksOf(id, program, only = undefined) {
  const assignment = await loadAssignment(id);
  const judgement = await judge(assignment, program, only);
  expectReplays(judgement);
  const stored = JSON.stringify(judgement);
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
