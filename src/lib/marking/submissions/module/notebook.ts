/** A Jupyter notebook's code cells, as one Python file. */

import * as z from "zod";
import type { SourceFile } from "../../../runtime/program.ts";
import { linesOf } from "./python-lines.ts";

const NOTEBOOK = z.object({
  cells: z.array(
    z.object({
      cell_type: z.string(),
      source: z.union([z.string(), z.array(z.string())]),
    }),
  ),
});

const CELL_MAGIC = /^\s*%%/;
const CELL_MAGIC_FOR_PYTHON =
  /^\s*%%(time|timeit|capture|prun|python3?|(write)?file .*\.py)\b/;
/** Such as `%time main()`, `!pip install`, `files = !ls` and `len?`. */
const NOT_PYTHON = /^([\w, ]+=\s*)?[%!?]|^[\w.]+\?+$|^pip3? install /;

/** Every line stays where it was. */
function pythonIn(cell: string): string {
  if (CELL_MAGIC.test(cell) && !CELL_MAGIC_FOR_PYTHON.test(cell)) return "";
  return linesOf(cell).reduceRight((text, { start, end }) => {
    const line = text.slice(start, end);
    return NOT_PYTHON.test(line)
      ? `${text.slice(0, start)}pass${line.replace(/[^\n]/g, "")}${text.slice(end)}`
      : text;
  }, cell);
}

function cellsOf(json: string): z.infer<typeof NOTEBOOK>["cells"] {
  try {
    return NOTEBOOK.parse(JSON.parse(json)).cells;
  } catch {
    throw new Error("it is damaged, or is not a Jupyter notebook");
  }
}

export function codeInNotebook(json: string): Omit<SourceFile, "name"> {
  let text = "";
  let line = 1;
  const cells: number[] = [];
  for (const { cell_type, source } of cellsOf(json)) {
    if (cell_type !== "code") continue;
    const code = pythonIn([source].flat().join("").replace(/\r\n?/g, "\n"));
    cells.push(line);
    text += `${code}\n`;
    line += code.split("\n").length;
  }
  return { text, cells };
}
