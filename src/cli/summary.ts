import { join } from "node:path";
import { gradebookLists, labelOf } from "../lib/marking/gradebook/fill.ts";
import { CLASS_REPORT } from "../lib/marking/output-folder.ts";
import { median } from "../lib/marking/reports/class-report.ts";
import type { Run } from "../lib/marking/reports/run.ts";
import { say } from "./terminal.ts";

const MAX_LISTED = 10;
const MAX_LINE = 120;

function list(items: string[]): void {
  for (const item of items.slice(0, MAX_LISTED))
    say(`  ${item.length > MAX_LINE ? `${item.slice(0, MAX_LINE)}…` : item}`);
  if (items.length > MAX_LISTED)
    say(`  and ${items.length - MAX_LISTED} more, in the report`);
}

export function summarise(
  { submissions, gradebook, overrides }: Run,
  out: string,
): void {
  const settled = submissions.filter(({ needsReview }) => !needsReview);
  const waiting = submissions.filter(({ needsReview }) => needsReview);
  const middle = settled.length
    ? ` Median ${median(settled)} / ${settled[0].outOf}.`
    : "";
  say(
    `${submissions.length} marked: ${settled.length} final, ${waiting.length} to review.${middle}`,
  );
  list(
    waiting.map(
      (student) => `${labelOf(student)}: ${student.reviewReasons[0]}`,
    ),
  );
  if (waiting.length > 0)
    say(`Settle them in ${join(out, overrides.file)}, and mark again.`);
  if (overrides.unused.length > 0) say("Overrides that match no submission:");
  list(overrides.unused);

  if (gradebook) {
    say(
      `Filled ${gradebook.filled} in "${gradebook.column}", out of ${gradebook.points}: ${join(out, gradebook.file)}`,
    );
    for (const [heading, students] of gradebookLists(gradebook)) {
      say(`${heading} (${students.length}):`);
      list(students);
    }
  }
  say(`Open ${join(out, CLASS_REPORT)}`);
}
