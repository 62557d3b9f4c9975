/** Zips are read in memory. No name in one is ever used as a path on disk. */

import { BlobReader, type FileEntry, ZipReader } from "@zip.js/zip.js";
import {
  type Entry,
  emptyFolder,
  isClutter,
  nameOf,
  unreadableEntry,
} from "./entries.ts";

export const ARCHIVE_LIMITS = {
  downloadBytes: 4_000_000_000,
  downloadEntries: 50_000,
  /** For a student's own zips: each one's size, and their number and entries in all. */
  ownBytes: 50_000_000,
  ownZips: 10,
  ownEntries: 10_000,
  depth: 2,
};

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

async function bytesOf(entry: FileEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw new Error("it needs a password");
  const chunks: Uint8Array[] = [];
  let room = entry.uncompressedSize;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      // The size that was checked against the limits is only what the zip claims.
      room -= chunk.length;
      if (room < 0) throw new RangeError("size");
      chunks.push(chunk);
    },
  });
  await entry
    .getData(sink)
    .catch(() => Promise.reject(new Error("it is damaged")));
  return new Blob(chunks as BlobPart[]).bytes();
}

export async function zipEntries(
  zip: Blob,
  maxEntries: number,
  inside: string[] = [],
): Promise<Entry[]> {
  const reader = new ZipReader(new BlobReader(zip), {
    strictness: "tolerant",
    checkCrc32: true,
    useWebWorkers: false,
  });
  const entries: Entry[] = [];
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (++count > maxEntries) break;
      const path = entry.filename
        .split(/[\\/]/)
        .filter((name) => !/^\.{0,2}$/.test(name));
      if (path.length === 0 || isClutter(path)) continue;
      entries.push(
        entry.directory
          ? emptyFolder([...inside, ...path])
          : {
              path: [...inside, ...path],
              size: entry.uncompressedSize,
              read: () => bytesOf(entry),
            },
      );
    }
  } catch {
    throw new Error("it is damaged, or is not a zip");
  }
  if (count > maxEntries)
    throw new Error(
      `it holds more than the limit of ${maxEntries.toLocaleString("en")} files`,
    );
  return entries;
}

/** One student's files, with each zip of theirs replaced by what is in it. */
export async function unpacked(entries: Entry[]): Promise<Entry[]> {
  const { ownBytes, ownZips, ownEntries, depth } = ARCHIVE_LIMITS;
  let [zips, files] = [0, 0];

  async function open(entry: Entry, level: number): Promise<Entry[]> {
    if (!isZip(nameOf(entry))) return [entry];
    try {
      if (level > depth)
        throw new Error(`zips are nested more than ${depth} deep`);
      if (++zips > ownZips)
        throw new Error(`there are more than ${ownZips} zips`);
      if (entry.size > ownBytes)
        throw new Error(`it is larger than the limit of ${ownBytes / 1e6} MB`);
      const inner = await zipEntries(
        new Blob([(await entry.read()) as BlobPart]),
        ownEntries - files,
        entry.path,
      );
      files += inner.length;
      return inner.length
        ? await openAll(inner, level + 1)
        : [unreadableEntry(entry.path, "it is empty")];
    } catch (error) {
      return [unreadableEntry(entry.path, (error as Error).message)];
    }
  }

  async function openAll(some: Entry[], level: number): Promise<Entry[]> {
    const all: Entry[][] = [];
    for (const entry of some) all.push(await open(entry, level));
    return all.flat();
  }
  return openAll(entries, 1);
}
