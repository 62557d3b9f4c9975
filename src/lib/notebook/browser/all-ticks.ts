import { MANIFESTS } from "../../assignments/index.ts";
import type { Language } from "../blocks.ts";
import { cellsOf } from "../chapter.ts";
import { myProgram } from "../my-program.ts";
import { stateOf } from "../ticks.ts";
import { chapterFor } from "./chapters.ts";
import { work } from "./work.ts";

/** A practice cell is named by its lesson, whose address need not be its name. */
export function allTicks(
  language: Language,
): [chapter: string, cell: string][] {
  return MANIFESTS.flatMap(({ id }) => {
    const chapter = chapterFor(id, language);
    const program = myProgram(chapter, work);
    return cellsOf(chapter)
      .filter((cell) => stateOf(program, cell, work) === "passed")
      .map((cell): [string, string] => [
        id,
        chapter.practice[cell]?.lesson ?? cell,
      ]);
  });
}
