import { MANIFESTS } from "../../assignments/index.ts";
import type { Language } from "../blocks.ts";
import { myProgram } from "../my-program.ts";
import { tickedCells } from "../ticks.ts";
import { chapterFor } from "./chapters.ts";
import { work } from "./work.ts";

export function allTicks(
  language: Language,
): [chapter: string, cell: string][] {
  return MANIFESTS.flatMap(({ id }) =>
    tickedCells(myProgram(chapterFor(id, language), work), work).map(
      (cell): [string, string] => [id, cell],
    ),
  );
}
