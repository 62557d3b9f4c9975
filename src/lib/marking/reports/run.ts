import type { Weights } from "../../checks/rubric.ts";
import type { GradebookSummary } from "../gradebook/fill.ts";
import type { Marked } from "../mark-class.ts";

/** All that the reports say about one run of the marker. */
export interface Run {
  assignment: string;
  version: string;
  rubric: { name: string; weights: Weights; disclaimer: string };
  /** The address of the course, which links to lessons start from. */
  site: string;
  /** The file, from the output folder, and the ids in it that match nobody. */
  overrides: { file: string; unused: string[] };
  gradebook?: GradebookSummary;
  submissions: Reported[];
}

export interface Reported extends Marked {
  /** The student's page, from the output folder. */
  feedback: string;
}

const MAX_NAME = 60;

/** Gives each student a file name that is safe and unique on any file system. */
export function withFeedbackNames(submissions: Marked[]): Reported[] {
  const taken = new Set<string>();
  return submissions.map((marked) => {
    const safe = marked.id.normalize("NFC").replace(/[^\p{L}\p{N}_-]+/gu, "-");
    const stem = [...safe]
      .slice(0, MAX_NAME)
      .join("")
      .replace(/^(-|$|(con|prn|aux|nul|com\d|lpt\d)$)/i, "_$1");
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++)
      name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return { ...marked, feedback: `feedback/${name}.html` };
  });
}
