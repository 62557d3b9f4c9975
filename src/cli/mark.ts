import { basename, join } from "node:path";
import { Presets, SingleBar } from "cli-progress";
import { Command } from "commander";
import { ASSIGNMENTS } from "../lib/assignments.ts";
import { checksFor } from "../lib/checks/index.ts";
import { withWeights } from "../lib/checks/weights.ts";
import { markClass } from "../lib/marking/mark-class.ts";
import {
  CLASS_REPORT,
  prepareOutput,
  writeReports,
} from "../lib/marking/output-folder.ts";
import { median } from "../lib/marking/reports/class-report.ts";
import { type Run, withFeedbackNames } from "../lib/marking/reports/run.ts";
import { rubricWeights } from "../lib/marking/rubric-file.ts";
import { findSubmissions } from "../lib/marking/submissions.ts";
import { startGuardedPython } from "../lib/runtime/node/guarded-python.ts";
import { say } from "./terminal.ts";

interface Options {
  out: string;
  rubric: string;
  site: string;
}

const MAX_LISTED = 10;

function summarise({ submissions }: Run, out: string): void {
  const settled = submissions.filter(({ needsReview }) => !needsReview);
  const waiting = submissions.filter(({ needsReview }) => needsReview);
  const middle = settled.length
    ? ` Median ${median(settled)} / ${settled[0].outOf}.`
    : "";
  say(
    `${submissions.length} marked: ${settled.length} final, ${waiting.length} to review.${middle}`,
  );
  for (const { id, reviewReasons } of waiting.slice(0, MAX_LISTED))
    say(`  ${id}: ${reviewReasons[0].slice(0, 110)}`);
  if (waiting.length > MAX_LISTED)
    say(`  and ${waiting.length - MAX_LISTED} more`);
  say(`Open ${join(out, CLASS_REPORT)}`);
}

async function mark(
  assignment: string,
  target: string,
  { out, rubric, site }: Options,
): Promise<void> {
  const usual = checksFor(assignment);
  const weights = rubricWeights(usual, rubric);
  if (!/^https?:\/\//.test(site))
    throw new Error(
      "--site must be an address that starts with http:// or https://.",
    );
  const submissions = findSubmissions(target, usual, out);
  prepareOutput(out, assignment);
  const python = await startGuardedPython();

  const progress = new SingleBar(
    {
      format: "Marking {bar} {value}/{total}",
      noTTYOutput: true,
      notTTYSchedule: 10_000,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  progress.start(submissions.length, 0);
  const marks = await markClass(
    submissions,
    withWeights(usual, weights),
    python,
    () => progress.increment(),
  ).finally(() => progress.stop());

  const run: Run = {
    assignment,
    rubric: { name: basename(rubric), weights, disclaimer: usual.disclaimer },
    site,
    submissions: withFeedbackNames(marks),
  };
  writeReports(out, run);
  summarise(run, out);
}

export const markCommand: Command = new Command("mark")
  .description(
    "Mark Python submissions, each in a guarded process, and write the reports.",
  )
  .argument("<assignment>", ASSIGNMENTS.map(({ id }) => id).join(", "))
  .argument(
    "<submissions>",
    "a folder with one folder or .py file for each student, or one .py file",
  )
  .requiredOption(
    "--out <folder>",
    "where to write report.html, marks.csv, marks.json and feedback/",
  )
  .option(
    "--rubric <name or file>",
    'any-move, or a file of lines such as "menu: 10"',
    "default",
  )
  .option(
    "--site <address>",
    "where the course is hosted, for links to lessons",
    "http://localhost:4321/",
  )
  .addHelpText(
    "after",
    "\nExample:\n  npm run mark -- noughts-and-crosses submissions/ --out marks/",
  )
  .action(mark);
