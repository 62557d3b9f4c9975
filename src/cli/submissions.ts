/** Reads what was handed in from the disk. */

import { openAsBlob, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import type { Assignment } from "../lib/judge/assignment.ts";
import {
  ARCHIVE_LIMITS,
  isZip,
  zipEntries,
} from "../lib/marking/submissions/archives.ts";
import {
  type Entry,
  emptyFolder,
  isClutter,
  unreadableEntry,
} from "../lib/marking/submissions/entries.ts";
import {
  findSubmissions,
  type Submission,
} from "../lib/marking/submissions/find.ts";

function fileEntry(file: string, path: string[] = [basename(file)]): Entry {
  return {
    path,
    size: statSync(file).size,
    read: async () => readFileSync(file),
  };
}

/** Links are never followed: one could point at a solution, or at the instructor's files. */
function folderEntries(
  root: string,
  leaveOut: string[],
  inside: string[] = [],
): Entry[] {
  const folder = join(root, ...inside);
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).flatMap(
      (item) => {
        const path = [...inside, item.name];
        if (isClutter(path) || leaveOut.includes(resolve(folder, item.name)))
          return [];
        if (item.isDirectory()) return folderEntries(root, leaveOut, path);
        return [
          item.isFile()
            ? fileEntry(join(folder, item.name), path)
            : unreadableEntry(path, "it is a link, not a file"),
        ];
      },
    );
    return entries.length === 0 && inside.length > 0
      ? [emptyFolder(inside)]
      : entries;
  } catch (error) {
    if (inside.length === 0) throw error;
    return [
      unreadableEntry([...inside, "*.py"], "the folder cannot be opened"),
    ];
  }
}

async function downloadEntries(file: string, size: number): Promise<Entry[]> {
  const { downloadBytes, downloadEntries: most } = ARCHIVE_LIMITS;
  if (size > downloadBytes)
    throw new Error(
      `${file} is larger than the limit of ${downloadBytes / 1e9} GB. Unpack it, and mark the folder.`,
    );
  return zipEntries(await openAsBlob(file), most).catch((error: Error) =>
    Promise.reject(new Error(`${file} cannot be read: ${error.message}.`)),
  );
}

/** Everyone who handed something in at `target`, in order of id. `leaveOut` names the marker's own files. */
export async function submissionsAt(
  target: string,
  assignment: Assignment,
  leaveOut: string[] = [],
): Promise<Submission[]> {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file or folder at ${target}.`);
  if (stats.isFile() && !isZip(target))
    return [{ id: parse(target).name, entries: [fileEntry(target)] }];
  const entries = stats.isFile()
    ? await downloadEntries(target, stats.size)
    : folderEntries(target, leaveOut);
  const submissions = await findSubmissions(
    entries,
    assignment,
    stats.isFile(),
  );
  if (submissions.length === 0)
    throw new Error(`There are no submissions in ${target}.`);
  return submissions;
}
