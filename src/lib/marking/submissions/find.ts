import type { Assignment } from "../../judge/assignment.ts";
import { type Entry, nameOf, stemOf } from "./entries.ts";
import { asDownload, type Download } from "./platforms.ts";
import type { Student } from "./student.ts";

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
    ...Map.groupBy(loose, (entry) => stemOf(nameOf(entry))),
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

/** Everyone who handed in one of these entries, in order of id. */
export async function findSubmissions(
  entries: Entry[],
  { givenFiles }: Assignment,
  fromZip: boolean,
): Promise<Submission[]> {
  if (entries.length === 0) return [];
  return (await grouped(entries, givenFiles, fromZip)).sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
}
