import { ALIVE, COLS, type Grid, ROWS } from "../grid.ts";
import {
  damaged,
  LiveCells,
  type Pattern,
  PatternError,
  quoted,
  requireLife,
} from "./live-cells.ts";

/** A picture, in which "!" starts a comment and a blank line is a dead row. */
export function readCells(lines: string[]): Pattern {
  const cells = new LiveCells();
  let row = 0;
  for (const [line, text] of lines.entries()) {
    const rule = text.match(/^\s*!\s*rule\s*[:=]\s*(\S+)\s*$/i)?.[1];
    if (rule) requireLife(rule);
    if (!/^\s*[!#]/.test(text))
      cells.addPicture(text.trimEnd(), row++, 0, "Oo*", line);
  }
  return { cells };
}

export const PAIR = /^([+-]?\d+)[\s,;]+([+-]?\d+)$/;

function pairIn(text: string, line: number): [number, number] {
  const match = text.match(PAIR);
  if (!match) throw damaged(line, `${quoted(text)} is not two whole numbers`);
  return [Number(match[1]), Number(match[2])];
}

/** Life 1.05 has pictures, each placed by "#P x y". Life 1.06 has one "x y" for each cell. */
export function readLife(lines: string[], version: string): Pattern {
  const cells = new LiveCells();
  let [left, row] = [0, 0];
  for (const [line, untrimmed] of lines.entries()) {
    const text = untrimmed.trim();
    if (/^#R\s/.test(text)) requireLife(text.slice(2));
    if (/^#P\b/.test(text))
      [left, row] = pairIn(text.slice(2).trim() || "0 0", line);
    if (text === "" || text.startsWith("#")) continue;
    if (version === "1.05") {
      cells.addPicture(text, row++, left, "*O", line);
    } else {
      const [x, y] = pairIn(text, line);
      cells.add(y, x);
    }
  }
  return { cells };
}

/** Chapter one's data file: the row and column of one live cell on each line. */
export function readCoordinates(lines: string[]): Pattern {
  const cells = new LiveCells();
  for (const [line, text] of lines.entries()) {
    if (/^\s*[^\s#]/.test(text)) cells.add(...pairIn(text.trim(), line));
  }
  // Life 1.06 without its header looks the same, but has the column first.
  const advice = 'If they are x and y, put "#Life 1.06" on the first line.';
  if (!cells.slide()) {
    throw new PatternError(
      `These coordinates could be "row column" or "x y". The slide has only rows 0 to ${ROWS - 1} and columns 0 to ${COLS - 1}. ${advice}`,
    );
  }
  return {
    cells,
    inPlace: true,
    notice: `Coordinates with no header are taken as "row column". ${advice}`,
    doubtful: true,
  };
}

export function toCoordinates(grid: Grid): string {
  return grid
    .flatMap((cells, row) =>
      cells.flatMap((cell, col) => (cell === ALIVE ? [`${row} ${col}\n`] : [])),
    )
    .join("");
}
