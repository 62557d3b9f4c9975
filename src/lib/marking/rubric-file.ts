import { existsSync } from "node:fs";
import * as z from "zod";
import {
  type AssignmentChecks,
  totalMarks,
  type Weights,
} from "../checks/rubric.ts";
import { withWeights } from "../checks/weights.ts";
import { MARKS, readSettings } from "./settings-file.ts";

const WEIGHTS = z.record(
  z.string(),
  z.union([MARKS, z.record(z.string(), MARKS)], {
    error:
      "marks must be a number of 0 or more, or a list of checks with their marks",
  }),
  {
    error: 'each line must be a function and its marks, such as "menu: 5"',
  },
);

/** The weights that `--rubric` names: a built-in set, or a file. */
export function rubricWeights(
  checks: AssignmentChecks,
  rubric: string,
): Weights {
  const builtIn: Record<string, Weights> = { default: {}, ...checks.rubrics };
  if (Object.hasOwn(builtIn, rubric)) return builtIn[rubric];
  if (!existsSync(rubric)) {
    throw new Error(
      `The rubric "${rubric}" is not a file, nor one of: ${Object.keys(builtIn).join(", ")}.`,
    );
  }
  const weights = readSettings(rubric, WEIGHTS);
  if (Object.keys(weights).length === 0)
    throw new Error(`The rubric ${rubric} is empty.`);
  const criteria = withWeights(checks, weights).functions.flatMap((check) =>
    Object.values(check.criteria),
  );
  if (totalMarks(criteria) === 0)
    throw new Error(`The rubric ${rubric} gives no marks at all.`);
  return weights;
}
