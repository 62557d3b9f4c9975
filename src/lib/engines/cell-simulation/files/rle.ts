/** Run-length encoding: "3o" is three live cells, "b" is a dead one, "$" ends a row and "!" the pattern. */

import { ALIVE, type Grid } from "../grid.ts";
import {
  damaged,
  LiveCells,
  PatternError,
  quoted,
  requireLife,
} from "./live-cells.ts";

export const RLE_HEADER = /^\s*x\s*=/i;
const LINE_LENGTH = 70;

/** The height that the header promises. */
function readHeader(text: string, line: number): number {
  const match = text.match(/^\s*x\s*=\s*\d+[\s,]*y\s*=\s*(\d+)(.*)$/i);
  if (!match) throw damaged(line, 'the header should look like "x = 3, y = 3"');
  requireLife(
    match[2].match(/rules?\s*=(.*)/i)?.[1].replace(/,\s*$/, "") ?? "",
  );
  return Number(match[1]);
}

export function readRle(lines: string[]): Grid {
  const cells = new LiveCells();
  let [row, col, height] = [0, 0, 0];
  let digits = "";
  for (const [line, text] of lines.entries()) {
    if (/^\s*#r\s/.test(text)) requireLife(text.trim().slice(2));
    if (/^\s*#/.test(text)) continue;
    if (RLE_HEADER.test(text)) {
      height = readHeader(text, line);
      continue;
    }

    for (const character of text) {
      if (character >= "0" && character <= "9") {
        digits += character;
        continue;
      }
      if (character.trim() === "") continue;
      const count = digits === "" ? 1 : Number(digits);
      if (character === "!" && digits !== "")
        throw damaged(line, `the count ${quoted(digits)} counts nothing`);
      if (character === "!") return cells.grid();
      digits = "";
      if (character === "$") {
        [row, col] = [row + count, 0];
        continue;
      }
      // Old files mark special live cells with x, y or z.
      if ("oOxyzA".includes(character)) cells.add(row, col, count);
      else if (!"bB.".includes(character))
        throw damaged(line, `${quoted(character)} is not a cell`);
      col += count;
    }
  }

  // Real files do leave out the "!", so go by whether all the rows are there.
  if (digits !== "" || row + (col > 0 ? 1 : 0) < height) {
    throw new PatternError(
      "The file is cut short: it ends before the pattern does.",
    );
  }
  return cells.grid();
}

export function toRle(grid: Grid): string {
  const rows = grid.map((row) =>
    row
      .map((cell) => (cell === ALIVE ? "o" : "b"))
      .join("")
      .replace(/(?<!b)b+$/, ""),
  );
  const runs = `${rows.join("$")}!`.match(/b+|o+|\$+|!/g) ?? [];
  const lines = [""];
  for (const run of runs) {
    const item = run.length > 1 ? `${run.length}${run[0]}` : run;
    if (lines[lines.length - 1].length + item.length > LINE_LENGTH)
      lines.push("");
    lines[lines.length - 1] += item;
  }
  return `x = ${grid[0]?.length ?? 0}, y = ${grid.length}, rule = B3/S23\n${lines.join("\n")}\n`;
}
