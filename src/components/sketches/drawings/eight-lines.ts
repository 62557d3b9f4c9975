/** The board, beside the eight lines that could win and which of them have been looked at. */

import { boardIn, type Cell, cellsUsed, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  drawNoughtsBoard,
  noughtsCells,
  squareNumberOf,
} from "./noughts-board.ts";
import { centre, includesCell, listed, tile } from "./parts.ts";

const BOARD = { left: 32, top: 34, size: 78 };

interface Line {
  name: string;
  cells: Cell[];
}

const THREE = [0, 1, 2];
const line = (name: string, cell: (index: number) => Cell): Line => ({
  name,
  cells: THREE.map(cell),
});
const LINES = [
  ...THREE.map((row) => line(`row ${row}`, (col) => [row, col])),
  ...THREE.map((col) => line(`column ${col}`, (row) => [row, col])),
  line("the diagonal from the top left", (index) => [index, index]),
  line("the diagonal from the top right", (index) => [index, 2 - index]),
];

/** The lines whose three squares were read one after another. */
function linesAmong(reads: Cell[]): Line[] {
  const found: Line[] = [];
  for (let at = 0; at < reads.length; at++) {
    const three = reads.slice(at, at + 3);
    const match = LINES.find(({ cells }) =>
      cells.every((cell) => includesCell(three, ...cell)),
    );
    if (!match) continue;
    found.push(match);
    at += 2;
  }
  return found;
}

function linesRead({ past }: Scene): { all: Line[]; now: Line[] } {
  const upTo = (end?: number): Line[] =>
    linesAmong(
      past.slice(0, end).flatMap(({ events }) => cellsUsed("read", events)),
    );
  const all = upTo();
  return { all, now: all.slice(upTo(-1).length) };
}

const markOf = ({ call }: Scene): string => String(call.args?.[1]);

function isFull(scene: Scene, { cells }: Line): boolean {
  return cells.every(
    ([row, col]) => boardIn(scene)[row]?.[col] === markOf(scene),
  );
}

function drawTally(p: Pen, scene: Scene, read: Line[], current: Line[]): void {
  for (const [index, one] of LINES.entries()) {
    const small = {
      left: 286 + (index % 3) * 42,
      top: 50 + Math.floor(index / 3) * 86,
      size: 12,
    };
    const [seen, full] = [read.includes(one), isFull(scene, one)];
    let colour = COLOURS.line;
    if (seen) colour = full ? COLOURS.good : COLOURS.text;
    if (current.includes(one) && !full) colour = COLOURS.yellow;
    for (const row of THREE)
      for (const col of THREE)
        tile(
          p,
          small,
          [row, col],
          includesCell(one.cells, row, col) ? colour : COLOURS.square,
        );
    if (seen)
      label(
        p,
        full ? "yes" : "no",
        small.left + 18,
        small.top + 48,
        14,
        colour,
      );
  }
  for (const [index, title] of ["rows", "columns", "diagonals"].entries())
    label(p, title, 286, 39 + index * 86, 13, COLOURS.faint, "left");
}

export const eightLines: Drawing = {
  source: "eight-lines",
  width: 420,
  height: 300,
  cells: noughtsCells(BOARD),
  draw(p, scene) {
    const { all, now } = linesRead(scene);
    drawNoughtsBoard(p, BOARD, scene);
    drawTally(p, scene, all, now);
    const won = all.find((one) => isFull(scene, one));
    if (won) {
      p.stroke(COLOURS.good);
      p.strokeWeight(6);
      p.line(
        ...centre(BOARD, ...won.cells[0]),
        ...centre(BOARD, ...won.cells[2]),
      );
    }
    label(
      p,
      `looking for three ${markOf(scene)}s`,
      149,
      284,
      14,
      COLOURS.faint,
    );
  },
  describe(scene) {
    const [current] = linesRead(scene).now;
    if (current) {
      const holds = current.cells.map(
        ([row, col]) => boardIn(scene)[row][col].trim() || "a space",
      );
      const verdict = isFull(scene, current) ? "That is" : "That is not";
      return `It looks at ${current.name}, which holds ${listed(holds)}. ${verdict} three ${markOf(scene)}s.`;
    }
    const squares = [
      ...new Set(cellsUsed("read", scene.now.events).map(squareNumberOf)),
    ];
    if (squares.length === 0) return undefined;
    return `It looks at ${squares.length > 1 ? "squares" : "square"} ${listed(squares)}.`;
  },
};
