/** Run-length encoding: "3o" is three live cells, "b" is a dead one, "$" ends a row and "!" the pattern. */

import { ALIVE, COLS, type Grid, ROWS } from "../grid.ts";
import {
  damaged,
  LiveCells,
  type Pattern,
  PatternError,
  quoted,
  requireLife,
} from "./live-cells.ts";

export const RLE_HEADER = /^\s*x\s*=/i;
const LINE_LENGTH = 70;

/** Old files mark special live cells with x, y or z. */
const LIFE_LETTERS = { alive: "oOxyzA", dead: "bB." };
/** B is a cell that once lived, and C, D and E are cells that the author has marked. */
const HISTORY_LETTERS = { alive: "oACE", dead: "b.BD" };

interface Header {
  width: number;
  height: number;
  letters: typeof LIFE_LETTERS;
}

function readHeader(text: string, line: number): Header {
  const match = text.match(/^\s*x\s*=\s*(\d+)[\s,]*y\s*=\s*(\d+)(.*)$/i);
  if (!match) throw damaged(line, 'the header should look like "x = 3, y = 3"');
  const rule =
    match[3].match(/rules?\s*=(.*)/i)?.[1].replace(/,\s*$/, "") ?? "";
  requireLife(rule);
  return {
    width: Number(match[1]),
    height: Number(match[2]),
    letters: /history/i.test(rule) ? HISTORY_LETTERS : LIFE_LETTERS,
  };
}

export function readRle(lines: string[]): Pattern {
  const cells = new LiveCells();
  let header: Header = { width: 0, height: 0, letters: LIFE_LETTERS };
  const found = (): Pattern => ({
    cells,
    inPlace: header.width === COLS && header.height === ROWS,
  });
  let [row, col] = [0, 0];
  let digits = "";
  for (const [line, text] of lines.entries()) {
    if (/^\s*#r\s/.test(text)) requireLife(text.trim().slice(2));
    if (/^\s*#/.test(text)) continue;
    if (RLE_HEADER.test(text)) {
      header = readHeader(text, line);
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
      if (character === "!") return found();
      digits = "";
      if (character === "$") {
        [row, col] = [row + count, 0];
        continue;
      }
      if (character === "F" && header.letters === HISTORY_LETTERS) {
        throw new PatternError(
          `Line ${line + 1} has one of LifeHistory's boundary cells, "F", which change the rule. This slide runs only Life, B3/S23.`,
        );
      }
      if (header.letters.alive.includes(character)) cells.add(row, col, count);
      else if (!header.letters.dead.includes(character))
        throw damaged(line, `${quoted(character)} is not a cell`);
      col += count;
    }
  }

  // Real files do leave out the "!", so go by whether all the rows are there.
  const cutShort = digits !== "" || row + (col > 0 ? 1 : 0) < header.height;
  return {
    ...found(),
    notice: cutShort
      ? "The file is cut short: it ends before the pattern does, so cells may be missing."
      : 'The file has no "!" at its end. If it was cut short, cells may be missing.',
    doubtful: cutShort,
  };
}

/** The whole grid, with its dead margins, so that the cells keep their places. */
export function toRle(grid: Grid): string {
  const rows = grid.map((row) =>
    row
      .map((cell) => (cell === ALIVE ? "o" : "b"))
      .join("")
      .replace(/(?<!b)b+$/, ""),
  );
  const runs =
    `${rows.join("$").replace(/(?<!\$)\$+$/, "")}!`.match(/b+|o+|\$+|!/g) ?? [];
  const lines = [""];
  for (const run of runs) {
    const item = run.length > 1 ? `${run.length}${run[0]}` : run;
    if (lines[lines.length - 1].length + item.length > LINE_LENGTH)
      lines.push("");
    lines[lines.length - 1] += item;
  }
  return `x = ${grid[0]?.length ?? 0}, y = ${grid.length}, rule = B3/S23\n${lines.join("\n")}\n`;
}
