import { type Files, sameFiles } from "../inputs.ts";
import { givenFiles } from "./chapters.ts";
import { work } from "./work.ts";

export function filesKey(chapter: string): string {
  return `${chapter}/files`;
}

/** The folder that the student's programs run in, in both languages. */
export function readFiles(chapter: string): Files {
  try {
    return Object.fromEntries(
      Object.entries(JSON.parse(work.get(filesKey(chapter))?.code ?? "")).map(
        ([name, text]) => [name, String(text)],
      ),
    );
  } catch {
    return givenFiles(chapter);
  }
}

/** For what a program or a button does to the files, so that it can be undone. */
export function replaceFiles(chapter: string, files: Files): void {
  const before = readFiles(chapter);
  if (!sameFiles(files, before))
    work.replace(
      filesKey(chapter),
      JSON.stringify(files),
      JSON.stringify(before),
    );
}
