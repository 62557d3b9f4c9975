import { COLS, type Grid, ROWS } from "../grid.ts";
import { centred } from "../patterns.ts";
import { PatternError } from "./live-cells.ts";
import { readCells, readLife } from "./plain-formats.ts";
import { RLE_HEADER, readRle } from "./rle.ts";

export const MAX_PATTERN_TEXT = 40_000_000;

/**
 * Reads RLE, .cells, Life 1.05 or Life 1.06, and returns the grid of the live
 * cells' bounding box. Throws a PatternError that names the cause.
 */
export function parsePattern(text: string): Grid {
  if (text.length > MAX_PATTERN_TEXT)
    throw new PatternError(
      `The file is too big: the limit is ${MAX_PATTERN_TEXT / 1e6} MB.`,
    );
  if (text.includes("\0"))
    throw new PatternError(
      "This is not a text file. If it is a zip, unpack it first.",
    );
  const lines = text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/);
  const opening = lines.find((line) => line.trim() !== "")?.trim();
  if (opening === undefined) throw new PatternError("The file is empty.");

  const version = opening.match(/^#Life\s+(1\.0[56])/i)?.[1];
  if (version) return readLife(lines, version);
  const body = lines.find((line) => /^\s*[^\s#!]/.test(line))?.trim() ?? "";
  if (RLE_HEADER.test(body)) return readRle(lines);
  if (opening.startsWith("!") || /^[.O*][.Oo*]*$/.test(body))
    return readCells(lines);
  if (/^-?\d+[\s,;]+-?\d+$/.test(body)) {
    throw new PatternError(
      'These coordinates could be "row column" or "x y". If they are x and y, put "#Life 1.06" on the first line.',
    );
  }
  if (/^[\dbo$]*[bo$][\dbo$]*(!|$)/.test(body.slice(0, 200)))
    return readRle(lines);
  throw new PatternError(
    "No pattern was found. The formats are RLE, .cells, Life 1.05 and Life 1.06.",
  );
}

/** The pattern in the middle of an empty slide. */
export function onSlide(pattern: Grid): Grid {
  const [rows, cols] = [pattern.length, pattern[0]?.length ?? 0];
  if (rows === 0) throw new PatternError("The pattern has no live cells.");
  if (rows > ROWS || cols > COLS) {
    throw new PatternError(
      `The pattern is too big for the slide: it is ${cols} wide and ${rows} high, and the slide is ${COLS} by ${ROWS}.`,
    );
  }
  return centred(pattern, ROWS, COLS);
}
