/** A typed number on its way to a row and a column, beside the board and above the screen. */

import { boardIn, type Cell, cellsUsed, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  drawNoughtsBoard,
  noughtsCells,
  squareNumberOf,
} from "./noughts-board.ts";
import { includesCell, tile } from "./parts.ts";
import { drawTerminal } from "./terminal.ts";
import { answersIn, quoted, terminalInWords } from "./terminal-words.ts";

const BOARD = { left: 24, top: 26, size: 54 };
const LEFT = 200;
const SQUARES = [..."123456789"];

interface Working {
  /** How many squares come before the one that was typed. */
  before: number;
  cell: Cell;
  /** Whether the code has arrived at that row, and at that column. */
  found: [row: boolean, col: boolean];
}

const lastAnswer = ({ events }: Scene): string | undefined =>
  answersIn(events).at(-1)?.trim();

/** The sums for the last answer, unless it is not a square. */
function workingOf(scene: Scene): Working | undefined {
  const before = SQUARES.indexOf(lastAnswer(scene) ?? "");
  if (before < 0) return undefined;
  const cell: Cell = [Math.floor(before / 3), before % 3];
  const asked = scene.events.findLastIndex(({ kind }) => kind === "input");
  const since = scene.past.filter(({ happened }) => happened > asked);
  const used =
    includesCell(cellsUsed("read", scene.events.slice(asked)), ...cell) ||
    scene.now.returns?.text.slice(1, -1) === cell.join(", ");
  const holds = (name: string, value: number): boolean =>
    used ||
    since.some(({ stack }) => stack[0].variables[name]?.text === `${value}`);
  return {
    before,
    cell,
    found: [holds("row", cell[0]), holds("col", cell[1])],
  };
}

/** The nine squares in one line, in threes. Whole threes make the row, and the rest make the column. */
function drawThrees(p: Pen, { before, cell, found }: Working): void {
  for (const [index, number] of SQUARES.entries()) {
    const three = Math.floor(index / 3);
    const layout = { left: LEFT + three * 8, top: 74, size: 22 };
    let fill = COLOURS.square;
    if (three < cell[0] && found[0]) fill = COLOURS.good;
    if (three === cell[0] && index < before && found[1]) fill = COLOURS.written;
    tile(
      p,
      layout,
      [0, index],
      fill,
      index === before ? COLOURS.yellow : undefined,
    );
    const ink = fill === COLOURS.square ? COLOURS.text : COLOURS.panel;
    label(p, number, layout.left + 22 * index + 11, 86, 13, ink);
  }
}

function drawWorking(p: Pen, scene: Scene): void {
  const write = (text: string, y: number, colour: string, size = 14): void =>
    label(p, text, LEFT, y, size, colour, "left");
  const answer = lastAnswer(scene);
  const working = workingOf(scene);
  if (answer === undefined) write("nothing typed yet", 28, COLOURS.faint);
  else write(`typed: '${answer.slice(0, 12)}'`, 28, COLOURS.text, 16);
  if (!working) {
    if (answer !== undefined) write("not one of 1 to 9", 56, COLOURS.cross);
    return;
  }
  const { before, cell, found } = working;
  write(`${before + 1} - 1 = ${before} before it`, 56, COLOURS.text);
  drawThrees(p, working);
  const inPython = scene.inWords("True") === "True";
  const divided = inPython ? `${before} // 3` : `floor(${before} / 3)`;
  if (found[0]) {
    write("whole threes", 116, COLOURS.faint, 13);
    write(`${divided} = ${cell[0]}, the row`, 134, COLOURS.good);
  }
  if (found[1]) {
    write("left over", 160, COLOURS.faint, 13);
    write(`${before} % 3 = ${cell[1]}, the column`, 178, COLOURS.written);
  }
}

export const typedSquare: Drawing = {
  source: "typed-square",
  width: 420,
  height: 300,
  cells: noughtsCells(BOARD),
  draw(p, scene) {
    drawNoughtsBoard(p, BOARD, scene);
    const working = workingOf(scene);
    if (working?.found.every(Boolean))
      tile(p, BOARD, working.cell, "#0000", COLOURS.yellow);
    drawWorking(p, scene);
    drawTerminal(p, { left: 6, top: 198, width: 408, height: 96 }, scene);
  },
  describe(scene) {
    const said = terminalInWords(scene);
    if (said || scene.now.kind === "start") return said;
    const [read] = cellsUsed("read", scene.now.events);
    if (read) {
      const holds = boardIn(scene)[read[0]]?.[read[1]]?.trim() || "a space";
      return `It looks at square ${squareNumberOf(read)}, which holds ${holds}.`;
    }
    const working = workingOf(scene);
    const earlier = workingOf({ ...scene, past: scene.past.slice(0, -1) });
    if (working?.found[0] && !earlier?.found[0])
      return `${working.before} divided by 3, rounded down, is ${working.cell[0]}. That is the row.`;
    if (working?.found[1] && !earlier?.found[1])
      return `${working.before} divided by 3 leaves a remainder of ${working.cell[1]}. That is the column.`;
    const justTyped = answersIn(scene.past.at(-2)?.events ?? []).at(-1);
    if (justTyped === undefined || scene.now.kind !== "line") return undefined;
    return `The answer ${quoted(justTyped)} is ${working ? "" : "not "}one of the nine squares.`;
  },
};
