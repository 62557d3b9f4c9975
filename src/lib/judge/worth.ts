/** The arithmetic from verdicts to marks. */

import { passed, type Verdict, type Verdicts } from "./verdict.ts";

export const KINDS = ["requirement", "deduction", "advice"] as const;

export interface Worth {
  marks: number;
  kind: (typeof KINDS)[number];
}

export function rounded(marks: number): number {
  return Math.round(marks * 100) / 100;
}

export function totalMarks(checks: Worth[]): number {
  return rounded(
    checks.reduce(
      (sum, { marks, kind }) => (kind === "deduction" ? sum : sum + marks),
      0,
    ),
  );
}

/** Negative for a deduction. A check with no verdict was not tried. */
export function earned({ marks, kind }: Worth, verdict?: Verdict): number {
  if (!verdict) return 0;
  if (kind === "deduction") return passed(verdict) ? 0 : -marks;
  // Advice that was not followed ends in a note.
  const met = kind === "advice" ? verdict.status === "pass" : passed(verdict);
  return met ? marks : 0;
}

/** A function never scores below 0. */
export function totalEarned(
  checks: [id: string, worth: Worth][],
  verdicts: Verdicts,
): number {
  const sum = checks.reduce(
    (total, [id, worth]) => total + earned(worth, verdicts[id]),
    0,
  );
  return rounded(Math.max(0, sum));
}
