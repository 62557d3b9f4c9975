import { type Chapter, type Region, wholeFile } from "../chapter.ts";
import { cellKey } from "./chapters.ts";
import { work } from "./work.ts";

/** The student's whole file, as it stands now. */
export function myRegions(chapter: Chapter): Region[] {
  const cells = Object.keys(chapter.stubs).map((name) => [
    name,
    work.get(cellKey(chapter, name))?.code,
  ]);
  return wholeFile(chapter, Object.fromEntries(cells));
}
