/** Practice cells are judged as the rubric's functions are, but only in the page. */

import { loadAssignment } from "../assignments/index.ts";
import type { Assignment } from "../judge/assignment.ts";
import { isPractice } from "./chapter.ts";
import type { MyProgram } from "./my-program.ts";

/** The assignment, with this cell among its functions if it is a practice cell. */
export async function assignmentFor(
  { chapter, statements }: MyProgram,
  cell?: string,
): Promise<Assignment> {
  const assignment = await loadAssignment(chapter.id);
  if (!cell || !isPractice(chapter, cell)) return assignment;
  const all = (await assignment.loadPractice?.())?.default ?? [];
  // Its own version of a helper, such as a count that wraps, is not a fault to be substituted.
  const isItsOwn = (name: string): boolean =>
    statements.some(
      ({ region, defines }) => region === cell && defines.has(name),
    );
  const practice = all
    .filter(({ name }) => name === cell)
    .map((fn) => ({ ...fn, uses: fn.uses?.filter((one) => !isItsOwn(one)) }));
  return { ...assignment, functions: [...assignment.functions, ...practice] };
}
