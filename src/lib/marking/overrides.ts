/** The instructor's own marks and comments. The marker reads this file, and never changes it. */

import * as z from "zod";
import { summed } from "../checks/assess.ts";
import { type AssignmentChecks, totalMarks } from "../checks/rubric.ts";
import type { Marked } from "./mark-class.ts";
import { MARKS, readSettings } from "./settings-file.ts";

export const OVERRIDES_TEMPLATE = `# Your own marks and comments. They apply every time you mark into this folder.
# Start each entry with a student's id, from marks.csv. For example:
#
# 1001:
#   mark: 85          # the total, which also settles a review
#   comment: "Well done. Your board is a flat list, so I marked it by hand."
# 1002:
#   main: 8           # the marks for one function
#   reviewed: yes     # the total is now final
`;

interface Override {
  mark?: number;
  comment?: string;
  reviewed?: boolean;
  parts: Record<string, number>;
}

export type Overrides = Map<string, Override>;

export function readOverrides(
  file: string,
  { functions }: AssignmentChecks,
): Overrides {
  const upTo = (most: number): z.ZodType<number | undefined> =>
    MARKS.refine((marks) => marks <= most, {
      error: `the most is ${most}`,
    }).optional();
  const most = functions.map(({ name, criteria }): [string, number] => [
    name,
    totalMarks(Object.values(criteria)),
  ]);
  const fields = {
    mark: upTo(most.reduce((sum, [, marks]) => sum + marks, 0)),
    comment: z.string({ error: "put the comment in quotes" }).optional(),
    reviewed: z.stringbool({ error: "write yes or no" }).optional(),
    ...Object.fromEntries(most.map(([name, marks]) => [name, upTo(marks)])),
  };
  const override = z.strictObject(fields, {
    error: `under an id, each indented line must start with one of: ${Object.keys(fields).join(", ")}`,
  });
  const all = readSettings(
    file,
    z.record(z.string(), override, {
      error: "each entry must start with a student's id and a colon",
    }),
  );
  return new Map(
    Object.entries(all).map(([id, { mark, comment, reviewed, ...parts }]) => [
      id,
      { mark, comment, reviewed, parts },
    ]),
  );
}

export function withOverride(marked: Marked, override?: Override): Marked {
  if (!override) return marked;
  const parts = marked.parts.map((part) =>
    part.name in override.parts
      ? {
          ...part,
          score: override.parts[part.name],
          automaticScore: part.score,
        }
      : part,
  );
  const score = override.mark ?? summed(parts, []).score;
  const settled = override.reviewed ?? override.mark !== undefined;
  const setByHand =
    override.mark !== undefined || Object.keys(override.parts).length > 0;
  return {
    ...marked,
    parts,
    score,
    needsReview:
      override.reviewed === false || (marked.needsReview && !settled),
    reviewReasons:
      override.reviewed === false
        ? [...marked.reviewReasons, "The instructor is holding it for review."]
        : marked.reviewReasons,
    automaticScore: setByHand ? marked.score : undefined,
    comment: override.comment,
  };
}
