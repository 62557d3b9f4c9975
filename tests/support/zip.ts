import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

/** Entries are stored, not compressed, unless a level is given. */
export async function zipOf(files, level = 0) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    level,
    useWebWorkers: false,
    filenameValidation: "tolerant",
  });
  for (const [name, bytes] of Object.entries(files)) {
    await zip.add(
      name,
      name.endsWith("/")
        ? undefined
        : new Uint8ArrayReader(new Uint8Array(Buffer.from(bytes))),
    );
  }
  return Buffer.from(await zip.close());
}
