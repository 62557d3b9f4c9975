/** The files that a browser hands over, as `mark` lists them. */

import { ARCHIVE_LIMITS } from "#lib/marking/submissions/archives.ts";
import { clutterAt } from "#lib/marking/submissions/clutter.ts";
import type { Entry } from "#lib/marking/submissions/entries.ts";

export function entryOf(
  file: File,
  path = file.webkitRelativePath || file.name,
): Entry {
  return {
    path: path.split("/").filter(Boolean),
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
}

async function childrenOf(
  folder: FileSystemDirectoryEntry,
): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  // It gives a hundred at a time.
  while (true) {
    const some = await new Promise<FileSystemEntry[]>((...ends) =>
      reader.readEntries(...ends),
    );
    if (some.length === 0) return all;
    all.push(...some);
  }
}

/** Call it during the event: a drop's items are gone after the first wait. */
export async function entriesDropped(drop: DataTransfer): Promise<Entry[]> {
  const waiting = [...drop.items].flatMap(
    (item) => item.webkitGetAsEntry() ?? [],
  );
  if (!waiting.some(({ isDirectory }) => isDirectory))
    return [...drop.files].map((file) => entryOf(file));

  const entries: Entry[] = [];
  const { ownEntries } = ARCHIVE_LIMITS;
  for (const item of waiting) {
    if (waiting.length > ownEntries)
      throw new Error(
        `it holds more than the limit of ${ownEntries.toLocaleString("en")} files`,
      );
    if (clutterAt(item.fullPath.split("/")) >= 0) continue;
    if (item.isDirectory)
      waiting.push(...(await childrenOf(item as FileSystemDirectoryEntry)));
    else {
      const file = await new Promise<File>((...ends) =>
        (item as FileSystemFileEntry).file(...ends),
      );
      entries.push(entryOf(file, item.fullPath));
    }
  }
  return entries;
}
