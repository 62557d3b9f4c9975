/** Files, by their paths, as a student hands them over. */
export function entriesOf(files) {
  return Object.entries(files).map(([path, contents]) => {
    const bytes = new Uint8Array(Buffer.from(contents));
    return {
      path: path.split("/"),
      size: bytes.length,
      read: async () => bytes,
    };
  });
}

/** The ways in which editors save one text. */
export const SAVED_AS = {
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "CR alone": (text) => Buffer.from(text.replaceAll("\n", "\r")),
  tabs: (text) => Buffer.from(text.replaceAll("    ", "\t")),
  "no final newline": (text) => Buffer.from(text.trimEnd()),
  "UTF-16": (text) =>
    Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "big-endian UTF-16": (text) =>
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows' encoding": (text) => Buffer.from(text, "latin1"),
  "a coding line": (text) =>
    Buffer.from(`# -*- coding: cp1252 -*-\n${text}`, "latin1"),
};
