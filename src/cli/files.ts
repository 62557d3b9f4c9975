import {
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

export function readBytes(file: string, maxBytes: number): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file at ${file}.`);
  if (stats.size > maxBytes)
    throw new Error(
      `${file} is larger than the limit of ${maxBytes / 1e6} MB.`,
    );
  return readFileSync(file);
}

/** Undefined if the file is missing, or is not JSON. */
export function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

/** However the program ends, the file is either as it was or whole. */
export function writeWhole(file: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.draft`, contents, { flush: true });
  renameSync(`${file}.draft`, file);
}
