/** A file that was handed in. Its bytes are read only when they are needed. */
export interface Entry {
  /** Folders and then the file's name, from the top of what is being marked. */
  path: string[];
  size: number;
  /** What the student's code calls this file, if the platform may have renamed it. */
  ownName?: string;
  /** Throws an error that says why, if the file cannot be had. */
  read(): Promise<Uint8Array>;
}

export function nameOf({ path }: Entry): string {
  return path[path.length - 1];
}

export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/s, "");
}

/** Stands in the list for what cannot be read, so that its student is not lost. */
export function unreadableEntry(path: string[], why: string): Entry {
  return { path, size: 0, read: () => Promise.reject(new Error(why)) };
}

/** A folder has an entry with no name, so that a student whose folder is empty is not lost. */
export function emptyFolder(path: string[]): Entry {
  return unreadableEntry([...path, ""], "it is a folder");
}

export function within(folder: string[], entries: Entry[]): Entry[] {
  return entries.map((entry) => ({
    ...entry,
    path: [...folder, ...entry.path],
  }));
}

/** One folder's entries, as they are seen from inside it. */
export function contentsOf(folder: Entry[]): Entry[] {
  return folder
    .map((entry) => ({ ...entry, path: entry.path.slice(1) }))
    .filter(({ path }) => path[0]);
}

/** The entries without the one folder that holds them all, if there is one. */
export function unwrapped(entries: Entry[]): Entry[] | undefined {
  const wrapped = entries.every(
    ({ path }) => path.length > 1 && path[0] === entries[0].path[0],
  );
  const inner = wrapped ? contentsOf(entries) : [];
  return inner.length > 0 ? inner : undefined;
}
