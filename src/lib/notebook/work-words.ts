/** What a student is told about an import. */

import { LANGUAGE_NAMES, type Language } from "./blocks.ts";
import { PROJECT_KEY, projectFrom } from "./fix/project.ts";
import type { Imported, Undone } from "./work-import.ts";
import { DEMONSTRATION } from "./work-store.ts";

const MAX_NAMED = 4;

export function titleOf(key: string): string {
  if (key.startsWith(DEMONSTRATION))
    return `the demonstration's ${key.slice(DEMONSTRATION.length)}`;
  if (key === PROJECT_KEY) return "your program in Fix my program";
  const [chapter, name, language, example] = key.split("/");
  if (key.endsWith("/answer"))
    return `your answer to "${key.split("/").at(-2)}" (${chapter})`;
  if (name === "files") return `the files of ${chapter}`;
  if (!Object.hasOwn(LANGUAGE_NAMES, language)) return key;
  const what = example ? `the example for ${name}` : name;
  return `${what} (${chapter}, ${LANGUAGE_NAMES[language as Language]})`;
}

/** Files are saved as JSON, which is no way to read them. */
export function readableText(key: string, code: string): string {
  const project = key === PROJECT_KEY && projectFrom(code);
  if (project)
    return project.files
      .map(({ path, text }) => `${path}:\n${text}`)
      .join("\n\n");
  if (!key.endsWith("/files")) return code;
  try {
    return Object.entries(JSON.parse(code))
      .map(([name, text]) => `${name}:\n${text}`)
      .join("\n\n");
  } catch {
    return code;
  }
}

function listed(opening: string, keys: string[]): string[] {
  const names = keys.map(titleOf);
  if (names.length > MAX_NAMED)
    names.splice(
      MAX_NAMED - 1,
      names.length,
      `${names.length - MAX_NAMED + 1} more`,
    );
  return keys.length > 0
    ? [`${opening} ${new Intl.ListFormat("en-GB").format(names)}.`]
    : [];
}

export function importedWords(
  { changed, kept, stored }: Imported,
  unreadable: number,
): string {
  const words = [
    ...listed("Imported", changed),
    ...listed("Kept this browser's work for", kept),
  ];
  if (changed.length === 0)
    words.unshift("The import changed no text or tick that you can see.");
  if (unreadable > 0)
    words.push(
      'Some work was already damaged when the file was made, and was not imported. Open the file in a text editor, and look under "unreadable".',
    );
  if (!stored)
    words.push(
      "This browser could not store all of the import, so keep the file, and export your work before you leave this page.",
    );
  return words.join(" ");
}

export function undoneWords({ restored, left, stored }: Undone): string {
  const words = [
    ...listed("Put back", restored),
    ...listed("You have made changes since the import, so Undo left", left),
  ];
  if (!stored)
    words.push(
      "This browser could not store that, so export your work before you leave this page.",
    );
  return words.join(" ");
}
