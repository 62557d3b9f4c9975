import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import {
  type Assessment,
  assess,
  summed,
  unassessed,
} from "../checks/assess.ts";
import { substitutesFor } from "../checks/index.ts";
import type { AssignmentChecks } from "../checks/rubric.ts";
import {
  type GuardedPython,
  GuardUnavailable,
} from "../runtime/node/guarded-python.ts";
import type { Submission } from "./submissions/find.ts";
import { findModule } from "./submissions/module.ts";
import type { Student } from "./submissions/student.ts";

export interface Marked extends Student, Assessment {
  /** The file that was marked, and the hash of its bytes. */
  file?: string;
  sha256?: string;
  /** Present where the instructor has set a mark. */
  automaticScore?: number;
  comment?: string;
}

const MAX_AT_ONCE = 8;

async function markOne(
  submission: Submission,
  checks: AssignmentChecks,
  python: GuardedPython,
): Promise<{ marked: Marked; ranOutOfTime: boolean }> {
  const { entries, ...who } = submission;
  const { source, doubts, ...file } = await findModule(entries, checks);
  if (!source)
    return {
      marked: { ...who, ...unassessed(checks, doubts.join(" ")) },
      ranOutOfTime: false,
    };

  const program = python(source, substitutesFor);
  const { parts, reviewReasons, notes } = await assess(checks, program)
    .catch((error: Error) => {
      if (error instanceof GuardUnavailable) throw error;
      return unassessed(
        checks,
        `The checks could not make sense of what it did (${error.message}).`,
      );
    })
    .finally(() => program.close());
  return {
    marked: {
      ...who,
      ...summed(parts, [...doubts, ...reviewReasons], notes),
      ...file,
    },
    ranOutOfTime: program.ranOutOfTime,
  };
}

export async function markClass(
  submissions: Submission[],
  checks: AssignmentChecks,
  python: GuardedPython,
  onMarked: () => void = () => {},
): Promise<Marked[]> {
  const limit = pLimit(Math.min(availableParallelism(), MAX_AT_ONCE));
  const firstTries = await limit.map(submissions, async (submission) => {
    const result = await markOne(submission, checks, python);
    if (!result.ranOutOfTime) onMarked();
    return result;
  });

  // The others may have slowed it down, so whatever ran out of time is marked again alone.
  const marks: Marked[] = [];
  for (const [index, { marked, ranOutOfTime }] of firstTries.entries()) {
    marks.push(
      ranOutOfTime
        ? (await markOne(submissions[index], checks, python)).marked
        : marked,
    );
    if (ranOutOfTime) onMarked();
  }
  return marks;
}
