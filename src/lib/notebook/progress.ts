/** How far a student has got, and whether a pass is their own. */

import { blocksOf, type Language } from "./blocks.ts";
import { cellKey, stubOf } from "./chapter.ts";
import { codeOf, type MyProgram } from "./my-program.ts";
import { gistOf } from "./names.ts";
import { type CellState, stateOf } from "./ticks.ts";
import type { Work } from "./work.ts";
import type { Help } from "./work-record.ts";

/** "passed" is a pass with the student's own code. */
export type Standing = CellState | "helped";

function bareLines(code: string, language: Language): string[] {
  return blocksOf(code, language)
    .flatMap(({ text }) => gistOf(text, language).split("\n"))
    .map((line) => line.replace(/[\s;{}]/g, ""))
    .filter((line) => line !== "");
}

/**
 * How our code came into this cell, while at least half of its lines are still there. Comments, spacing
 * and the stub's lines do not count. Code that was typed is the student's own, however like ours it is.
 */
export function helpIn(
  program: MyProgram,
  cell: string,
  work?: Work,
): Help["from"] | undefined {
  const { chapter } = program;
  const help = work?.get(cellKey(chapter, cell))?.help;
  if (!help) return undefined;
  const [given, stub, now] = [
    help.code,
    stubOf(chapter, cell),
    codeOf(program, cell),
  ].map((code) => bareLines(code, chapter.language));
  const ours = [...new Set(given)].filter((line) => !stub.includes(line));
  const kept = ours.filter((line) => now.join("").includes(line));
  return kept.length * 2 >= ours.length ? help.from : undefined;
}

export function standingOf(
  program: MyProgram,
  cell: string,
  work?: Work,
): Standing {
  const state = stateOf(program, cell, work);
  return state === "passed" && helpIn(program, cell, work) ? "helped" : state;
}

export interface CellProgress {
  cell: string;
  /** A practice cell's lesson need not have the cell's name. */
  lesson: string;
  standing: Standing;
  changedAt: number;
}

/** The unfinished cell that was touched last, or else the first that is not started. */
export function carryOnAt<Cell extends CellProgress>(
  cells: Cell[],
): Cell | undefined {
  const [latest] = cells
    .filter(({ standing }) => ["started", "check again"].includes(standing))
    .sort((a, b) => b.changedAt - a.changedAt);
  return latest ?? cells.find(({ standing }) => standing === "not started");
}
