/** From what is stored to a student's marks: the weights first, then the instructor's decisions. */

import { decidedLines, type Override } from "./overrides.ts";
import { type Scheme, type Weights, withWeights } from "./scheme.ts";
import { type Marks, score, totalOf } from "./score.ts";
import type { StoredJudgement, StoredStudent } from "./stored.ts";
import type { Student } from "./submissions/student.ts";

export interface Marked extends Student, Marks {
  /** The file that was marked, and the hash of its bytes. */
  file?: string;
  sha256?: string;
  /** The version of this program that judged it. */
  version: string;
  /** Present where the instructor has set a mark. */
  automaticScore?: number;
  comment?: string;
  /** Present where a decision is about other work. It is also the first of the `reviewReasons`. */
  unconfirmed?: string;
}

const HELD = "The instructor is holding it for review.";

function weighted(
  id: string,
  { scheme, judgedBy }: StoredJudgement,
  weights: Weights,
): Scheme {
  try {
    return withWeights(scheme, weights);
  } catch (error) {
    throw new Error(
      `The rubric does not fit the checks by which version ${judgedBy} judged ${id}. Mark their files again. ${(error as Error).message}`,
    );
  }
}

/** Why the decision cannot apply, if it was made about other work than this. */
function unconfirmed(
  { student, work, decided }: StoredStudent,
  override: Override,
): string | undefined {
  const outdated = decidedLines(override).filter(
    (line) => (override.confirmed ?? decided[line]) !== work,
  );
  if (outdated.length === 0) return undefined;
  const step = override.confirmed
    ? `change "confirmed: ${override.confirmed}" to`
    : "add the line";
  return `The work has changed since your decision (${outdated.join(", ")}). If that still stands, ${step} "confirmed: ${work}" under ${student.id} in your overrides.`;
}

function withDecision(marked: Marked, override: Override): Marked {
  const parts = marked.parts.map((part) =>
    part.name in override.parts
      ? {
          ...part,
          score: override.parts[part.name],
          automaticScore: part.score,
        }
      : part,
  );
  const settled = override.reviewed ?? override.mark !== undefined;
  const held = override.reviewed === false;
  const setByHand =
    override.mark !== undefined || Object.keys(override.parts).length > 0;
  return {
    ...marked,
    parts,
    score: override.mark ?? totalOf(parts, "score"),
    needsReview: held || (marked.needsReview && !settled),
    reviewReasons: [...marked.reviewReasons, ...(held ? [HELD] : [])],
    automaticScore: setByHand ? marked.score : undefined,
  };
}

export function markStudent(
  stored: StoredStudent,
  judged: StoredJudgement,
  weights: Weights,
  override: Override = { parts: {} },
): Marked {
  const { student, file, sha256 } = stored;
  const marked = {
    ...student,
    ...score(judged.judgement, weighted(student.id, judged, weights)),
    file,
    sha256,
    version: judged.judgedBy,
    comment: override.comment,
  };
  const reason = unconfirmed(stored, override);
  if (!reason) return withDecision(marked, override);
  return {
    ...marked,
    needsReview: true,
    reviewReasons: [reason, ...marked.reviewReasons],
    unconfirmed: reason,
  };
}
