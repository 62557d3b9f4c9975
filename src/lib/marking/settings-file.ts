import { readFileSync, statSync } from "node:fs";
import { parse } from "yaml";
import type * as z from "zod";

const MAX_BYTES = 2_000_000;

export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file at ${file}.`);
  if (stats.size > MAX_BYTES)
    throw new Error(
      `${file} is larger than the limit of ${MAX_BYTES / 1e6} MB.`,
    );
  return new TextDecoder().decode(readFileSync(file));
}

/** Reads a file of YAML, of which JSON is a kind. Every value comes to the schema as text. */
export function readSettings<Settings>(
  file: string,
  schema: z.ZodType<Settings>,
): Settings {
  const text = readText(file);
  if (/[\0\ufffd]/.test(text))
    throw new Error(`${file} is not UTF-8 text. Save it again as UTF-8.`);
  let data: unknown;
  try {
    // As text, an id such as 00123 keeps its zeros.
    data = parse(text.replace(/\r\n?/g, "\n"), {
      schema: "failsafe",
      logLevel: "error",
    });
  } catch (error) {
    throw new Error(
      `${file} cannot be read: ${(error as Error).message.split("\n")[0].replace(/:$/, ".")}`,
    );
  }
  const result = schema.safeParse(data ?? {});
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Error(
    `In ${file}, ${path.length ? `${path.join(" > ")}: ` : ""}${message}.`,
  );
}

/** A number of marks, as it is typed in such a file. */
export const MARKS_PATTERN = /^\d{1,6}(\.\d+)?$/;
