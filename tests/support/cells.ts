import { globSync, readFileSync } from "node:fs";
import { parse } from "yaml";

/** Each lesson that has a cell: its slug, and its exercise. */
export const exercisesOf = (id) =>
  Object.entries(
    parse(readFileSync(`src/content/exercises/${id}.yaml`, "utf8")),
  );

export function solutionText(id, language) {
  const files =
    language === "python"
      ? `src/content/code/${id}/{solution,extras}/*.py`
      : `src/lib/engines/${id}/*.ts`;
  return globSync(files)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
}
