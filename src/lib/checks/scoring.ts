import {
  type Criterion,
  type FunctionCheck,
  rounded,
  totalMarks,
  type Verdicts,
} from "./rubric.ts";
import type { Variant } from "./trial.ts";
import { passed, type Verdict } from "./verdict.ts";

export interface CheckResult extends Criterion, Verdict {
  id: string;
}

/** One function's marks. */
export interface Part {
  name: string;
  score: number;
  outOf: number;
  /** What the checks gave, where an instructor has set the score. */
  automaticScore?: number;
  checks: CheckResult[];
  /** Our helpers that stood in for the learner's. */
  lent: string[];
  /** It earned these marks only when run as Python 2. */
  python2?: boolean;
}

export function scorePart(
  check: FunctionCheck,
  verdicts: Verdicts,
  lent: string[] = [],
  extra?: Variant<unknown>["deduction"],
): Part {
  const blocker = Object.values(verdicts).find(
    (verdict) => verdict && !passed(verdict),
  );
  const checks = Object.entries(check.criteria).flatMap(
    ([id, criterion]): CheckResult[] => {
      const verdict = verdicts[id];
      if (verdict) {
        // What carries no marks is only advice.
        const status =
          criterion.marks === 0 && verdict.status === "fail"
            ? "note"
            : verdict.status;
        return [{ id, ...criterion, ...verdict, status }];
      }
      if (criterion.deduction || criterion.marks === 0) return [];
      const status = blocker?.status ?? "fail";
      return [
        {
          id,
          ...criterion,
          status,
          blocked: true,
          message: "This cannot be tried until the problem above is put right.",
        },
      ];
    },
  );
  if (extra) {
    const { verdict, ...criterion } = extra;
    checks.push({ ...criterion, ...verdict });
  }

  const earned = totalMarks(checks.filter(passed));
  const deducted = checks.reduce(
    (sum, one) => sum + (one.deduction && !passed(one) ? one.marks : 0),
    0,
  );
  return {
    name: check.name,
    score: rounded(Math.max(0, earned - deducted)),
    outOf: totalMarks(Object.values(check.criteria)),
    checks,
    lent,
  };
}
