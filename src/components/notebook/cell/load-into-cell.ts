import type { Language } from "#lib/notebook/blocks.ts";
import { chapterFor } from "#lib/notebook/browser/chapters.ts";
import { work } from "#lib/notebook/browser/work.ts";
import { cellKey, stubOf } from "#lib/notebook/chapter.ts";

/** Puts code in the page's cell, in a way that Undo can take back, and goes there. */
export function loadIntoCell(
  id: string,
  name: string,
  language: Language,
  code: string,
): void {
  const chapter = chapterFor(id, language);
  work.replace(cellKey(chapter, name), code, stubOf(chapter, name));
  const cell = document.querySelector<HTMLElement>(
    `[data-only="${language}"] .cell`,
  );
  cell?.scrollIntoView();
  cell?.focus({ preventScroll: true });
}
