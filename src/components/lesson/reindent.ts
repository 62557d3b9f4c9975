import type { Language } from "#lib/notebook/blocks.ts";

/** MDX takes two spaces off each line of an attribute. This gives a snippet its indentation back. */
export function reindented(code: string, language: Language): string {
  let depth = 0;
  return code
    .trim()
    .split("\n")
    .map((line) => {
      const text = line.trimStart();
      const kept = line.length - text.length;
      if (/^[)\]}]/.test(text)) depth--;
      const spaces =
        language === "python"
          ? 4 * Math.ceil(kept / 4)
          : Math.max(kept, 2 * depth);
      if (/[([{]\s*(\/\/.*)?$/.test(text)) depth++;
      return text && " ".repeat(spaces) + text;
    })
    .join("\n");
}
