/** The rows of a small grid as words of bits, beside the words that `sweep` works out from them. It follows our code only. */

import { boardIn, rowsOf, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { centre, type Layout, tile } from "./parts.ts";
import { clickable, wholeNumber } from "./slide-parts.ts";

const COLS = 6;
/** Words in a row: one for the cells, and an empty one. */
const WIDTH = 2;
const WORDS = { left: 22, top: 48, size: 23 };
const FOLLOWING = { ...WORDS, top: 206 };
const WORKING = { left: 272, top: 48, size: 24 };
const ROW_HEIGHT = 29;

const ACROSS = ["below", "left", "right", "sides", "ones", "twos", "sum"];
const ONES = ["ones_above", "ones_here", "ones", "odd", "carry"];
const TWOS = ["twos_above", "twos_here", "twos", "pair", "quad"];
const TOTAL = ["pair", "carry", "quad", "four", "two", "odd", "total"];
const RULE = ["total", "three_or_four", "odd", "here", "inside", "answer"];
const KEPT = ["ones_above", "twos_above", "ones_here", "twos_here", "here"];

/** Each word in the order that it is worked out, with the words that are shown round it. */
const STAGES: [name: string, shown: string[], says: string][] = [
  ["below", ACROSS, "is the row that has just been read"],
  [
    "left",
    ACROSS,
    "is that row slid up one bit. Each column now holds the cell from the column before it",
  ],
  [
    "right",
    ACROSS,
    "is that row slid down one bit. Each column now holds the cell from the column after it",
  ],
  ["sides", ACROSS, "has a 1 where exactly one of left and right has a 1"],
  ["ones", ACROSS, "has a 1 where the three cells add up to 1 or 3"],
  ["twos", ACROSS, "has a 1 where the three cells add up to 2 or 3"],
  ["odd", ONES, "has a 1 where the three rows of ones add up to 1 or 3"],
  [
    "carry",
    ONES,
    "has a 1 where the ones add up to 2 or 3, so a two is carried",
  ],
  ["pair", TWOS, "has a 1 where one or three of the rows of twos have a 1"],
  [
    "quad",
    TWOS,
    "has a 1 where at least two rows of twos have a 1, which makes a four",
  ],
  ["two", TOTAL, "is the total's twos bit: pair and carry added together"],
  ["four", TOTAL, "is the total's fours bit, which completes each total"],
  ["three_or_four", RULE, "has a 1 where the total is 3 or 4"],
];
/** Rows that are not words: each adds up these words' bits, worth 1, 2 and 4. */
const SUMS: Record<string, string[]> = {
  sum: ["ones", "twos"],
  total: ["odd", "two", "four"],
};

const bitOf = (word: number, col: number): number => (word >> col) & 1;
const binary = (word: number): string =>
  (word & (2 ** COLS - 1)).toString(2).padStart(COLS, "0");

const wordsIn = ({ now }: Scene, name: string): number[] | undefined =>
  now.stack[0].variables[name]?.items?.map(Number);

interface Stage {
  name?: string;
  shown: string[];
  says?: string;
}

/** What the lit line of `sweep` has just worked out. */
function stageOf(scene: Scene): Stage {
  const { now, past } = scene;
  const i = wholeNumber(now, "i");
  if (now.kind !== "line" || i === undefined) return { shown: [] };
  const heading = past.find((one) => wholeNumber(one, "i") !== undefined);
  if (now.line === heading?.line) return { shown: [] };
  const latest = STAGES.findLast(([name]) => now.stack[0].variables[name]);
  if (!latest) return { shown: [] };
  const [name, shown, says] = latest;
  const since =
    past.length - 2 - past.findLastIndex((one) => one.line === heading?.line);
  const kept = KEPT[since - STAGES.length - 1];
  if (since < STAGES.length) {
    const word = binary(wholeNumber(now, name) ?? 0);
    return { name, shown, says: `${name}, ${word}, ${says}.` };
  }
  if (kept)
    return {
      name: kept,
      shown: KEPT,
      says: `It keeps ${kept} for the next row.`,
    };
  const row = i / WIDTH - 2;
  return {
    name: "answer",
    shown,
    says:
      row < 0
        ? "This answer is for the spare row above the grid, which is never read."
        : `It writes the next generation of row ${row}, all six cells at once.`,
  };
}

/** Bit 0 is on the right, as it is in a written number. */
function drawWord(p: Pen, layout: Layout, word?: number, ring?: string): void {
  for (let col = 0; col < COLS; col++) {
    const bit = word === undefined ? "" : bitOf(word, col);
    const cell: [number, number] = [0, COLS - 1 - col];
    tile(p, layout, cell, bit ? COLOURS.yellow : COLOURS.square, ring);
    const ink = bit ? COLOURS.panel : COLOURS.faint;
    label(p, bit, ...centre(layout, ...cell), 14, ink);
  }
}

function drawColumnNumbers(p: Pen, layout: Layout): void {
  for (let col = 0; col < COLS; col++)
    label(p, col, ...centre(layout, -0.9, COLS - 1 - col), 13, COLOURS.faint);
}

function drawRows(
  p: Pen,
  layout: Layout,
  title: string,
  words: (number | undefined)[],
  lit: number,
): void {
  label(p, title, 91, layout.top - 32, 14, COLOURS.text);
  drawColumnNumbers(p, layout);
  for (const [row, word] of words.entries()) {
    const at = { ...layout, top: layout.top + row * layout.size };
    label(p, row, 11, at.top + at.size / 2, 13, COLOURS.faint);
    drawWord(p, at, word, row === lit ? COLOURS.written : undefined);
  }
}

function drawWorking(p: Pen, scene: Scene, stage: Stage): void {
  const valueNamed = (name: string): number | undefined => {
    if (name !== "answer") return wholeNumber(scene.now, name);
    const at = (wholeNumber(scene.now, "i") ?? 0) - WIDTH;
    return stage.name === name ? wordsIn(scene, "following")?.[at] : undefined;
  };
  if (stage.shown.length > 0) drawColumnNumbers(p, WORKING);
  for (const [index, name] of stage.shown.entries()) {
    const at = { ...WORKING, top: WORKING.top + index * ROW_HEIGHT };
    const ring = name === stage.name ? COLOURS.written : undefined;
    const y = at.top + at.size / 2;
    const colour = SUMS[name] ? COLOURS.good : COLOURS.text;
    label(p, name, at.left - 5, y, 13, ring ?? colour, "right");
    const parts = SUMS[name]?.map(valueNamed);
    if (!parts) drawWord(p, at, valueNamed(name), ring);
    else if (parts.every((part) => part !== undefined))
      for (let col = 0; col < COLS; col++) {
        const sum = parts.reduce(
          (all, word, n) => all + (bitOf(word, col) << n),
          0,
        );
        label(p, sum, centre(at, 0, COLS - 1 - col)[0], y, 16, colour);
      }
  }
}

export const bitRows: Drawing = {
  source: "slide-bits",
  width: 420,
  height: 290,
  cells: clickable(WORDS.size, (row, col) => [
    WORDS.left + (COLS - 1 - col) * WORDS.size,
    WORDS.top + row * WORDS.size,
  ]),
  showsVariable: () => true,
  draw(p, scene) {
    const { variables, name: inside } = scene.now.stack[0];
    const grid = rowsOf(variables.grid) ?? boardIn(scene);
    const wordsOf = (name: string): (number | undefined)[] =>
      grid.map((_, row) => wordsIn(scene, name)?.[(row + 1) * WIDTH]);
    if (inside !== "pack" && variables.following) {
      const read = (wholeNumber(scene.now, "i") ?? -WIDTH) / WIDTH - 1;
      drawRows(p, WORDS, "words", wordsOf("words"), read);
      drawRows(p, FOLLOWING, "following", wordsOf("following"), read - 1);
      drawWorking(p, scene, stageOf(scene));
      return;
    }
    const given = grid.map((cells) =>
      Number.parseInt(cells.toReversed().join(""), 2),
    );
    const current = wholeNumber(scene.now, "row") ?? -1;
    drawRows(p, WORDS, "grid", given, current);
    drawRows(p, FOLLOWING, "words", wordsOf("words"), current);
    for (const [row, word] of wordsOf("words").entries()) {
      const [x, y] = centre(FOLLOWING, row, COLS);
      if (word !== undefined)
        label(p, `= ${word}`, x, y, 15, COLOURS.good, "left");
    }
  },
  describe: (scene) => stageOf(scene).says,
};
