import { isSaved, VERSION, type Work } from "./work.ts";

const FORMAT = "cells-and-crosses-work";

export function exportWork(work: Work): string {
  const { readable, unreadable } = work.all();
  return `${JSON.stringify({ format: FORMAT, version: VERSION, cells: readable, unreadable }, null, 2)}\n`;
}

/** Takes in all of a file or none of it, and says which. What it replaces can be undone. */
export function importWork(work: Work, text: string): string {
  let file: { format?: unknown; version?: unknown; cells?: unknown };
  try {
    file = Object(JSON.parse(text));
  } catch {
    return "That file is not saved work, or it is damaged. Nothing was changed.";
  }
  if (file.format !== FORMAT)
    return "That file was not exported from this site. Nothing was changed.";
  if (file.version !== VERSION)
    return "That file comes from a newer version of this site. Nothing was changed.";
  const cells = Object.entries(Object(file.cells));
  const damaged = cells.find(([, saved]) => !isSaved(saved));
  if (damaged)
    return `That file is damaged at "${damaged[0]}". Nothing was changed.`;

  for (const [key, saved] of cells) {
    if (isSaved(saved)) work.replace(key, saved.code, undefined, saved);
  }
  const kept = work.hasUnsaved
    ? " This browser could not store it, so keep the file."
    : "";
  return `Your work is imported. Undo, in any cell, brings back what was there before.${kept}`;
}
