import { openAsBlob, statSync } from "node:fs";
import { parse } from "node:path";
import type { AssignmentChecks } from "../checks/rubric.ts";
import { ARCHIVE_LIMITS, isZip, zipEntries } from "./archives.ts";
import { type Entry, fileEntry, folderEntries, nameOf } from "./entries.ts";
import { asDownload, type Download, type PlatformName } from "./platforms.ts";

export interface Student {
  id: string;
  /** These come from a learning platform's file names. */
  name?: string;
  late?: boolean;
  platform?: PlatformName;
}

export interface Submission extends Student {
  entries: Entry[];
}

/** A folder is one student's work, and so is each file that lies loose beside the folders. */
function byFolder(
  entries: Entry[],
  givenFiles: string[],
  taken: string[] = [],
): Submission[] {
  const inFolders = Map.groupBy(
    entries.filter(({ path }) => path.length > 1),
    ({ path }) => path[0],
  );
  const loose = entries.filter(
    (entry) => entry.path.length === 1 && !givenFiles.includes(nameOf(entry)),
  );
  const ids = new Set(taken);
  return [
    ...inFolders,
    ...Map.groupBy(loose, (entry) => parse(nameOf(entry)).name),
  ].map(([name, own]) => {
    let id = name;
    for (let copy = 2; ids.has(id); copy++) id = `${name} (${copy})`;
    ids.add(id);
    return { id, entries: own };
  });
}

function byStudent(
  { platform, uploads, others }: Download,
  givenFiles: string[],
): Submission[] {
  const students = [...Map.groupBy(uploads, ({ id }) => id)].map(
    ([id, own]) => ({
      id,
      name: own[0].name,
      late: own.some(({ late }) => late) || undefined,
      platform,
      entries: own.map(({ entry, original }) => {
        const path = [...(original ? [original] : []), ...entry.path.slice(1)];
        return { ...entry, path: path.length ? path : ["receipt.txt"] };
      }),
    }),
  );
  return [
    ...students,
    ...byFolder(
      others,
      givenFiles,
      students.map(({ id }) => id),
    ),
  ];
}

/** The entries without the one folder that holds them all, if there is one. */
function unwrapped(entries: Entry[]): Entry[] | undefined {
  const wrapped = entries.every(
    ({ path }) => path.length > 1 && path[0] === entries[0].path[0],
  );
  const inner = entries
    .map((entry) => ({ ...entry, path: entry.path.slice(1) }))
    .filter(({ path }) => path[0] !== "");
  return wrapped && inner.length > 0 ? inner : undefined;
}

async function grouped(
  entries: Entry[],
  givenFiles: string[],
  fromZip: boolean,
): Promise<Submission[]> {
  for (
    let level: Entry[] | undefined = entries;
    level;
    level = unwrapped(level)
  ) {
    const download = await asDownload(level);
    if (download) return byStudent(download, givenFiles);
  }
  // Zipping a class's folder puts that folder at the top.
  const inner = fromZip ? byFolder(unwrapped(entries) ?? [], givenFiles) : [];
  const hasCode = ({ entries: own }: Submission): boolean =>
    own.some((entry) => /\.(py|zip)$/i.test(nameOf(entry)));
  return inner.filter(hasCode).length > 1
    ? inner
    : byFolder(entries, givenFiles);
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
export async function findSubmissions(
  target: string,
  { givenFiles }: AssignmentChecks,
  leaveOut: string[] = [],
): Promise<Submission[]> {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file or folder at ${target}.`);
  if (stats.isFile() && !isZip(target))
    return [{ id: parse(target).name, entries: [fileEntry(target)] }];
  const entries = stats.isFile()
    ? await downloadEntries(target, stats.size)
    : folderEntries(target, leaveOut);
  const submissions = entries.length
    ? await grouped(entries, givenFiles, stats.isFile())
    : [];
  if (submissions.length === 0)
    throw new Error(`There are no submissions in ${target}.`);
  return submissions.sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
}
