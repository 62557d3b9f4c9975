import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { OVERRIDES_TEMPLATE } from "./overrides.ts";
import { classReport } from "./reports/class-report.ts";
import { feedbackPage } from "./reports/feedback-page.ts";
import { marksCsv } from "./reports/marks-csv.ts";
import type { Run } from "./reports/run.ts";

export const CLASS_REPORT = "report.html";
const OVERRIDES = "overrides.yaml";
const OWN_NAMES = ["marks.json", "marks.csv", CLASS_REPORT, "feedback"];

function earlierRun(folder: string): Run | undefined {
  try {
    const run = JSON.parse(readFileSync(join(folder, "marks.json"), "utf8"));
    return Array.isArray(run.submissions) ? run : undefined;
  } catch {
    return undefined;
  }
}

/** Refuses, before any marking, a folder where writing would fail or replace other work. */
export function prepareOutput(
  folder: string,
  assignment: string,
  gradebook?: { source: string; name: string },
): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Error(
      `Reports cannot be written to ${folder}. Give --out a folder that you can write to.`,
    );
  }
  const earlier = earlierRun(folder);
  const taken = OWN_NAMES.find((name) => existsSync(join(folder, name)));
  if (taken && !earlier)
    throw new Error(
      `${join(folder, taken)} was not written by this command. Give --out another folder.`,
    );
  const copy = gradebook && join(folder, gradebook.name);
  if (
    copy &&
    existsSync(copy) &&
    (earlier?.gradebook?.file !== gradebook.name ||
      resolve(copy) === resolve(gradebook.source))
  ) {
    throw new Error(
      `The filled gradebook would replace ${copy}. Keep your export outside the output folder.`,
    );
  }
  if (earlier && earlier.assignment !== assignment) {
    throw new Error(
      `${folder} holds the marks for ${earlier.assignment}. Give --out another folder.`,
    );
  }
}

/** The file that was asked for, or else the last run's, or else a new one that holds only comments. */
export function overridesFile(folder: string, asked?: string): string {
  if (asked) return asked;
  const file = resolve(
    folder,
    earlierRun(folder)?.overrides?.file ?? OVERRIDES,
  );
  if (file === resolve(folder, OVERRIDES) && !existsSync(file))
    writeFileSync(file, OVERRIDES_TEMPLATE);
  return file;
}

/**
 * Writes every file beside its place, and only then moves them in. Nothing here awaits,
 * so an interrupt is handled before it or after it, and the reports are never half new.
 */
export function writeReports(
  folder: string,
  run: Run,
  gradebook?: Uint8Array,
): void {
  const earlier = earlierRun(folder);
  const stale =
    earlier?.submissions.map(
      ({ feedback }) => `feedback/${basename(String(feedback))}`,
    ) ?? [];
  // An old gradebook beside new marks could be uploaded by mistake.
  if (earlier?.gradebook) stale.push(basename(earlier.gradebook.file));
  const files = new Map<string, () => string | Uint8Array>([
    ["marks.json", () => `${JSON.stringify(run, null, 2)}\n`],
    ["marks.csv", () => marksCsv(run)],
    [CLASS_REPORT, () => classReport(run)],
  ]);
  if (run.gradebook && gradebook)
    files.set(run.gradebook.file, () => gradebook);
  for (const student of run.submissions)
    files.set(student.feedback, () => feedbackPage(student, run));

  const drafts = mkdtempSync(join(folder, ".writing-"));
  try {
    mkdirSync(join(drafts, "feedback"));
    for (const [name, contents] of files)
      writeFileSync(join(drafts, name), contents());
    for (const name of stale.filter((old) => !files.has(old)))
      rmSync(join(folder, name), { force: true });
    mkdirSync(join(folder, "feedback"), { recursive: true });
    for (const name of files.keys())
      renameSync(join(drafts, name), join(folder, name));
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
}
