import { stringify } from "csv-stringify/sync";
import type { Run } from "./run.ts";

export function marksCsv({ submissions }: Run): string {
  const header = [
    "id",
    "score",
    "outOf",
    "needsReview",
    ...submissions[0].parts.map(({ name }) => name),
    "reviewReasons",
  ];
  const rows = submissions.map(
    ({ id, score, outOf, needsReview, parts, reviewReasons }) => [
      id,
      score,
      outOf,
      String(needsReview),
      ...parts.map((part) => part.score),
      reviewReasons.join(" "),
    ],
  );
  // The byte order mark makes Excel read accents; escaping keeps a name from running as a formula.
  return stringify([header, ...rows], { bom: true, escape_formulas: true });
}
