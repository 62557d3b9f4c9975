/** A file that was handed in. Its bytes are read only when they are needed. */
export interface Entry {
  /** Folders and then the file's name, from the top of what is being marked. */
  path: string[];
  size: number;
  /** Throws an error that says why, if the file cannot be had. */
  read(): Promise<Uint8Array>;
}

const CLUTTER =
  /^(\.|__MACOSX$|__pycache__$|node_modules$|venv$|site-packages$|Thumbs\.db$|desktop\.ini$)/i;

export function isClutter(path: string[]): boolean {
  return path.some((name) => CLUTTER.test(name));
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
