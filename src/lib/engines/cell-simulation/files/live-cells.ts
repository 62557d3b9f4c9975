import { ALIVE, COLS, DEAD, type Grid, ROWS } from "../grid.ts";

export const MAX_PATTERN_SIDE = 2000;

/** Its message is for the person whose file it is. */
export class PatternError extends Error {}

/** What a reader found in a file. */
export interface Pattern {
  cells: LiveCells;
  /** The file describes the slide itself, so its cells keep their rows and columns. */
  inPlace?: boolean;
  /** Why the cells may not be the ones that were meant. */
  notice?: string;
  /** They are too doubtful to use unless the notice is shown. */
  doubtful?: boolean;
}

/** Collects a pattern's live cells, and refuses it as soon as they lie too far apart. */
export class LiveCells {
  readonly #runs: number[] = [];
  #top = Number.POSITIVE_INFINITY;
  #left = Number.POSITIVE_INFINITY;
  #bottom = Number.NEGATIVE_INFINITY;
  #right = Number.NEGATIVE_INFINITY;

  /** `length` cells, from this one rightwards. */
  add(row: number, col: number, length = 1): void {
    if (length === 0) return;
    this.#top = Math.min(this.#top, row);
    this.#left = Math.min(this.#left, col);
    this.#bottom = Math.max(this.#bottom, row + 1);
    this.#right = Math.max(this.#right, col + length);
    const exact =
      Number.isSafeInteger(row) &&
      Number.isSafeInteger(col) &&
      Number.isSafeInteger(col + length);
    if (
      !exact ||
      Math.max(this.#bottom - this.#top, this.#right - this.#left) >
        MAX_PATTERN_SIDE
    ) {
      throw new PatternError(
        `The pattern is too big: the limit is ${MAX_PATTERN_SIDE} x ${MAX_PATTERN_SIDE} cells.`,
      );
    }
    this.#runs.push(row, col, length);
  }

  /** A row of a picture, such as "..OO.O". `alive` lists the characters for a live cell. */
  addPicture(
    text: string,
    row: number,
    left: number,
    alive: string,
    line: number,
  ): void {
    const indent = text.length - text.trimStart().length;
    for (let col = indent; col < text.length; col++) {
      if (alive.includes(text[col])) this.add(row, left + col);
      else if (text[col] !== ".")
        throw damaged(line, `${quoted(text[col])} is not a cell`);
    }
  }

  /** The smallest grid that holds them all. With no live cell, it has no rows. */
  grid(): Grid {
    if (this.#runs.length === 0) return [];
    const [top, left] = [this.#top, this.#left];
    return this.#draw(top, left, this.#bottom - top, this.#right - left);
  }

  /** The slide with each cell at its own row and column, if they are all on it. */
  slide(): Grid | undefined {
    const fits =
      this.#top >= 0 &&
      this.#left >= 0 &&
      this.#bottom <= ROWS &&
      this.#right <= COLS;
    return fits ? this.#draw(0, 0, ROWS, COLS) : undefined;
  }

  #draw(top: number, left: number, rows: number, cols: number): Grid {
    const runs = this.#runs;
    const grid = Array.from({ length: rows }, () => new Array(cols).fill(DEAD));
    for (let i = 0; i < runs.length; i += 3) {
      const col = runs[i + 1] - left;
      grid[runs[i] - top].fill(ALIVE, col, col + runs[i + 2]);
    }
    return grid;
  }
}

export function quoted(text: string): string {
  return JSON.stringify(text.slice(0, 40));
}

/** `line` counts from 0. */
export function damaged(line: number, why: string): PatternError {
  return new PatternError(`The file is damaged on line ${line + 1}: ${why}.`);
}

/**
 * Accepts each way of spelling Conway's rule. What follows a colon is only the
 * board's shape, and Golly's "History" only adds colours.
 */
export function requireLife(rule: string): void {
  const spelling = rule
    .split(":")[0]
    .toLowerCase()
    .replace(/[\s'"]/g, "")
    .replace(/(?<=.)history$/, "")
    .replace("32", "23");
  if (!/^(b3\/?s23|s23\/?b3|23\/3|(conways?)?life|conway|)$/.test(spelling)) {
    throw new PatternError(
      `The pattern is for another rule, ${quoted(rule.trim())}. This slide runs only Life, B3/S23.`,
    );
  }
}
