import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";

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

export function fileEntry(
  file: string,
  path: string[] = [basename(file)],
): Entry {
  return {
    path,
    size: statSync(file).size,
    read: async () => readFileSync(file),
  };
}

/** Stands in the list for what cannot be read, so that its student is not lost. */
export function unreadableEntry(path: string[], why: string): Entry {
  return { path, size: 0, read: () => Promise.reject(new Error(why)) };
}

/** A folder has an entry with no name, so that a student whose folder is empty is not lost. */
export function emptyFolder(path: string[]): Entry {
  return unreadableEntry([...path, ""], "it is a folder");
}

/** Links are never followed: one could point at a solution, or at the instructor's files. */
export function folderEntries(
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
