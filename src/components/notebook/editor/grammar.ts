import type { LRLanguage } from "@codemirror/language";
import type { Language } from "#lib/notebook/blocks.ts";

/** Loads only the one that is needed. */
export async function grammarOf(language: Language): Promise<LRLanguage> {
  return language === "python"
    ? (await import("./python-grammar.ts")).pythonLanguage
    : (await import("./typescript-grammar.ts")).typescriptLanguage;
}
