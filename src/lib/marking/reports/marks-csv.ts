import { stringify } from "csv-stringify/browser/esm/sync";
import type { Run } from "./run.ts";

export function marksCsv({ submissions }: Run): string {
  const rows = submissions.map(
    ({
      id,
      name,
      score,
      outOf,
      needsReview,
      runs,
      parts,
      reviewReasons,
      comment,
      sha256,
      rubric,
      version,
    }) => ({
      id,
      name,
      score,
      outOf,
      needsReview: String(needsReview),
      ...Object.fromEntries(parts.map((part) => [part.name, part.score])),
      reviewReasons: reviewReasons.join(" "),
      comment,
      sha256,
      rubric,
      version,
      runs: String(runs ?? ""),
    }),
  );
  // The byte order mark makes Excel read accents; escaping keeps a name from running as a formula.
  return stringify(rows, { header: true, bom: true, escape_formulas: true });
}
