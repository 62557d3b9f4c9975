import { basename, relative, resolve } from "node:path";
import { Presets, SingleBar } from "cli-progress";
import { Command } from "commander";
import { ASSIGNMENTS } from "../lib/assignments.ts";
import { checksFor } from "../lib/checks/index.ts";
import type { AssignmentChecks } from "../lib/checks/rubric.ts";
import { withWeights } from "../lib/checks/weights.ts";
import { fillGradebook } from "../lib/marking/gradebook/fill.ts";
import {
  MAX_GRADEBOOK_BYTES,
  openGradebook,
} from "../lib/marking/gradebook/open.ts";
import { type Marked, markClass } from "../lib/marking/mark-class.ts";
import {
  overridesFile,
  prepareOutput,
  writeReports,
} from "../lib/marking/output-folder.ts";
import { readOverrides, withOverride } from "../lib/marking/overrides.ts";
import { type Run, withFeedbackNames } from "../lib/marking/reports/run.ts";
import { rubricWeights } from "../lib/marking/rubric-file.ts";
import { readBytes } from "../lib/marking/settings-file.ts";
import type { Submission } from "../lib/marking/submissions/find.ts";
import { startGuardedPython } from "../lib/runtime/node/guarded-python.ts";
import { USUAL_PORT } from "./serve.ts";
import { submissionsAt } from "./submissions.ts";
import { summarise } from "./summary.ts";
import { VERSION } from "./version.ts";

interface Options {
  out: string;
  rubric: string;
  site: string;
  gradebook?: string;
  column?: string;
  points?: string;
  overrides?: string;
}

async function markWithProgress(
  submissions: Submission[],
  checks: AssignmentChecks,
): Promise<Marked[]> {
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
  return markClass(submissions, checks, python, () =>
    progress.increment(),
  ).finally(() => progress.stop());
}

async function mark(
  assignment: string,
  target: string,
  options: Options,
): Promise<void> {
  // Every input is read first, so that a slip in one costs no waiting.
  const { out, site } = options;
  const weights = rubricWeights(checksFor(assignment), options.rubric);
  const checks = withWeights(checksFor(assignment), weights);
  if (!/^https?:\/\//.test(site))
    throw new Error(
      "--site must be an address that starts with http:// or https://.",
    );
  if (!options.gradebook && (options.column ?? options.points))
    throw new Error("--column and --points go with --gradebook.");
  if (resolve(out) === resolve(target))
    throw new Error("Give --out a folder other than the submissions' own.");
  const ownFiles = [
    out,
    options.gradebook,
    options.overrides,
    options.rubric,
  ].flatMap((path) => (path ? [resolve(path)] : []));
  const submissions = await submissionsAt(target, checks, ownFiles);
  const platform = submissions.find(
    (submission) => submission.platform,
  )?.platform;
  const gradebook = options.gradebook
    ? openGradebook(
        readBytes(options.gradebook, MAX_GRADEBOOK_BYTES),
        options.gradebook,
        { ...options, platform },
      )
    : undefined;
  prepareOutput(
    out,
    assignment,
    gradebook && {
      source: options.gradebook as string,
      name: gradebook.fileName,
    },
  );
  const overridesPath = overridesFile(out, options.overrides);
  const overrides = readOverrides(overridesPath, checks);

  const rubric = basename(options.rubric);
  const marks = (await markWithProgress(submissions, checks)).map((marked) => ({
    ...withOverride(marked, overrides.get(marked.id)),
    rubric,
    version: VERSION,
  }));
  const filled = gradebook && fillGradebook(gradebook, marks);
  const run: Run = {
    assignment,
    version: VERSION,
    rubric: { name: rubric, weights, disclaimer: checks.disclaimer },
    site,
    overrides: {
      file: relative(out, overridesPath),
      unused: [...overrides.keys()].filter(
        (id) => !marks.some((marked) => marked.id === id),
      ),
    },
    gradebook: filled?.summary,
    submissions: withFeedbackNames(marks),
  };
  writeReports(out, run, filled?.bytes);
  summarise(run, out);
}

const EXAMPLES = `
Examples (in a checkout, start with "npm run mark --"):
  cells-and-crosses mark life-board submissions/ --out marks
  cells-and-crosses mark noughts-and-crosses submissions.zip --gradebook export.csv --out marks`;

export const markCommand: Command = new Command("mark")
  .description(
    "Mark Python submissions, each in a guarded process, and write the reports.",
  )
  .argument("<assignment>", ASSIGNMENTS.map(({ id }) => id).join(", "))
  .argument(
    "<submissions>",
    "a zip from Canvas, Moodle or Blackboard; a folder with one folder or file for each student; or one .py file",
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
    "--gradebook <file>",
    "your platform's export, of which a filled copy is written",
  )
  .option("--column <heading>", "the column to fill, if there is more than one")
  .option(
    "--points <number>",
    "what that column is out of, if the export does not say",
  )
  .option(
    "--overrides <file>",
    "your own marks and comments (default: overrides.yaml in the output folder)",
  )
  .option(
    "--site <address>",
    "where the course is hosted, for links to lessons",
    `http://localhost:${USUAL_PORT}/`,
  )
  .addHelpText("after", EXAMPLES)
  .action(mark);
