import { readFileSync, statSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";

export const MAX_SETTINGS_BYTES = 1_000_000;

export function readBytes(file: string, maxBytes: number): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file at ${file}.`);
  if (stats.size > maxBytes)
    throw new Error(
      `${file} is larger than the limit of ${maxBytes / 1e6} MB.`,
    );
  return readFileSync(file);
}

/** Reads a file of YAML, of which JSON is a kind. Every value comes to the schema as text. */
export function readSettings<Settings>(
  file: string,
  schema: z.ZodType<Settings>,
): Settings {
  const text = new TextDecoder().decode(readBytes(file, MAX_SETTINGS_BYTES));
  if (/[\0\ufffd]/.test(text))
    throw new Error(`${file} is not UTF-8 text. Save it again as UTF-8.`);
  const tidy = text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
  let data: unknown;
  try {
    // As text, an id such as 00123 keeps its zeros.
    data = parse(tidy, { schema: "failsafe", logLevel: "error" });
  } catch (error) {
    throw new Error(
      `${file} cannot be read: ${(error as Error).message.split("\n")[0].replace(/:$/, ".")} Write "name: value" on each line, and put text in quotes.`,
    );
  }
  const result = schema.safeParse(data || {});
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Error(
    `In ${file}, ${path.length ? `${path.join(" > ")}: ` : ""}${message}.`,
  );
}

const error = "marks must be a number of 0 or more, such as 5 or 2.5";

export const MARKS: z.ZodType<number> = z
  .string({ error })
  .regex(/^\d{1,6}(\.\d+)?$/, { error })
  .transform(Number);
