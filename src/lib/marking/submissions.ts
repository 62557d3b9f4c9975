import { existsSync, statSync } from "node:fs";
import { parse } from "node:path";
import type { AssignmentChecks } from "../checks/rubric.ts";
import { type Entry, fileEntry, folderEntries, nameOf } from "./entries.ts";

export interface Submission {
  id: string;
  entries: Entry[];
}

/** A folder is one student's work, and so is each file that lies loose beside the folders. */
function byFolder(
  entries: Entry[],
  { givenFiles }: AssignmentChecks,
): Submission[] {
  const folders = Map.groupBy(
    entries.filter(({ path }) => path.length > 1),
    ({ path }) => path[0],
  );
  const submissions = [...folders].map(([id, own]) => ({ id, entries: own }));
  const loose = entries.filter(
    (entry) => entry.path.length === 1 && !givenFiles.includes(nameOf(entry)),
  );
  for (const [stem, own] of Map.groupBy(
    loose,
    (entry) => parse(nameOf(entry)).name,
  )) {
    submissions.push({
      id: folders.has(stem) ? nameOf(own[0]) : stem,
      entries: own,
    });
  }
  return submissions;
}

/** Everyone who handed something in at `target`, in order of id. */
export function findSubmissions(
  target: string,
  checks: AssignmentChecks,
  outFolder: string,
): Submission[] {
  if (!existsSync(target))
    throw new Error(`There is no file or folder at ${target}.`);
  if (statSync(target).isFile())
    return [{ id: parse(target).name, entries: [fileEntry(target)] }];
  const submissions = byFolder(folderEntries(target, outFolder), checks);
  if (submissions.length === 0)
    throw new Error(`There are no submissions in ${target}.`);
  return submissions.sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
}
