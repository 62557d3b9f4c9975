import type { Files } from "#lib/engines/io.ts";

const PREFIX = "cells-and-crosses:file:";

function stored(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null; // Storage is blocked, so there are no files, and writing throws.
  }
}

/** Files that last across reloads. Each read is fresh, so two tabs share them. */
export const storedFiles: Files = {
  exists: (name) => stored(name) !== null,
  readFile(name) {
    const text = stored(name);
    if (text === null) throw new Error(`No such file: '${name}'`);
    return text;
  },
  writeFile: (name, text) => localStorage.setItem(PREFIX + name, text),
};
