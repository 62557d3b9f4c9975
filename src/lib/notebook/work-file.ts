/** The file that carries saved work to another browser. */

import type { Work } from "./work.ts";
import { isSaved, type Saved, VERSION } from "./work-record.ts";

const FORMAT = "cells-and-crosses-work";

export interface WorkFile {
  cells: Map<string, Saved>;
  /** How many values were already damaged when it was exported. */
  unreadable: number;
}

export function exportWork(work: Work): string {
  const { readable, unreadable } = work.all();
  work.setNote("last-export", Date.now());
  return `${JSON.stringify({ format: FORMAT, version: VERSION, cells: readable, unreadable }, null, 2)}\n`;
}

/** All of a file, or the reason why none of it can be used. */
export function readWorkFile(text: string): WorkFile | string {
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return "That file is not saved work, or it is damaged. Choose the .json file that Export my work gave you.";
  }
  const { format, version, cells, unreadable } = file;
  if (format !== FORMAT) return "That file was not exported from this site.";
  if (typeof version === "number" && version > VERSION)
    return "That file comes from a newer version of this site.";
  if (version !== VERSION) return 'That file is damaged at "version".';
  if (!cells || typeof cells !== "object" || Array.isArray(cells))
    return 'That file is damaged at "cells".';
  const entries = Object.entries(cells);
  const damaged = entries.find(([, saved]) => !isSaved(saved));
  if (damaged) return `That file is damaged at "${damaged[0]}".`;
  return {
    cells: new Map(entries),
    unreadable: Object.keys(Object(unreadable)).length,
  };
}
