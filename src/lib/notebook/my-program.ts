/** The student's one program. Run, Check, ticks, sketches and the download all start from this. */

import {
  type Assembled,
  assemble,
  type Chapter,
  cellKey,
  type Region,
  wholeFile,
} from "./chapter.ts";
import { type Statement, statementsOf } from "./names.ts";
import type { Work } from "./work.ts";

/** It never changes: after an edit there is a new one, so a result can say which it was for. */
export interface MyProgram {
  chapter: Chapter;
  regions: Region[];
  /** The file that is downloaded. */
  file: Assembled;
  statements: Statement[];
}

function programFrom(chapter: Chapter, regions: Region[]): MyProgram {
  return {
    chapter,
    regions,
    file: assemble(chapter, regions),
    statements: regions.flatMap((one) => statementsOf(one, chapter.language)),
  };
}

export function myProgram(chapter: Chapter, work?: Work): MyProgram {
  const cells = Object.keys(chapter.stubs).map((name) => [
    name,
    work?.get(cellKey(chapter, name))?.code,
  ]);
  return programFrom(chapter, wholeFile(chapter, Object.fromEntries(cells)));
}

export function codeOf({ regions }: MyProgram, cell: string): string {
  return regions.find(({ name }) => name === cell)?.code ?? "";
}

export function isWritten(program: MyProgram, cell: string): boolean {
  return codeOf(program, cell) !== program.chapter.stubs[cell];
}

/** The same program with other code in one cell, such as our solution. */
export function withCell(
  { chapter, regions }: MyProgram,
  cell: string,
  code: string,
): MyProgram {
  return programFrom(
    chapter,
    regions.map((one) => (one.name === cell ? { name: cell, code } : one)),
  );
}
