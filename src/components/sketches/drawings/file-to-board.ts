/** A data file beside the board: the line that is being read, its pieces, its three tests and where it lands. */

import type { Moment } from "#lib/demo/moments.ts";
import {
  boardIn,
  type Cell,
  cellsUsed,
  type Scene,
  unquoted,
} from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  changedAt,
  counted,
  drawLifeBoard,
  drawPieces,
  flatItems,
  printedNow,
  widthOf,
} from "./life-cells.ts";
import { centre, corner, type Layout, listed, tile } from "./parts.ts";

const FILE = { left: 8, top: 32, width: 152, step: 25, lines: 7, letters: 11 };
const TESTS = ["two pieces", "whole numbers", "on the board"];

/** With room past its edges for a cell that is off the board. */
function layoutOf(board: string[][]): Layout {
  const size = Math.min(
    36,
    180 / (widthOf(board) + 1),
    156 / (board.length + 1),
  );
  return { left: 232, top: 62, size };
}

/** Text as it is compared, whatever a variable has kept of the spaces and the line break. */
const squeezed = (text: string): string =>
  text
    .replace(/\\[nrt]|[\s,;]/g, " ")
    .trim()
    .replace(/ +/g, " ");

function linesOf({ call }: Scene): string[] {
  return call.files?.[String(call.args?.[1])]?.split("\n") ?? [];
}

/**
 * For each moment so far, the index of the file's line that is being read, or -1.
 * The statement that first puts one of the lines in a variable is taken to fetch them all.
 */
function linesReached(scene: Scene): number[] {
  const lines = linesOf(scene).map(squeezed);
  let fetcher: { name: string; line: number } | undefined;
  let at = -1;
  return scene.past.map(({ line, stack }) => {
    for (const [name, { text }] of Object.entries(stack[0].variables)) {
      const fetches =
        !fetcher || (fetcher.name === name && fetcher.line === line);
      if (!fetches || unquoted(text) === text) continue;
      const held = squeezed(unquoted(text));
      const next = lines.indexOf(held, at + 1);
      if (next < 0 || (!fetcher && held === "")) continue;
      [fetcher, at] = [{ name, line }, next];
    }
    return at;
  });
}

/** How far the code has got with one line of the file. */
interface Progress {
  text: string;
  /** Once a variable holds them. */
  pieces?: string[];
  /** The cell that the line names, once variables hold both numbers. */
  named?: Cell;
  marked?: Cell;
  reported: boolean;
}

function progressWith(text: string, moments: Moment[]): Progress {
  const events = moments.flatMap((moment) => moment.events);
  const values = moments.flatMap(({ stack }) =>
    Object.values(stack[0].variables),
  );
  const pieces = values
    .map((value) => flatItems(value)?.map(unquoted))
    .findLast(
      (items) =>
        items?.every((item) => !/\s/.test(item)) &&
        squeezed(items.join(" ")) === squeezed(text),
    );
  const numbers = pieces?.filter(isWhole).map(Number) ?? [];
  const converted = numbers.every((number) =>
    values.some((value) =>
      (flatItems(value) ?? [value.text]).includes(String(number)),
    ),
  );
  return {
    text: text.trim(),
    pieces,
    named:
      pieces?.length === 2 && numbers.length === 2 && converted
        ? (numbers as Cell)
        : undefined,
    marked: cellsUsed("write", events).at(-1),
    reported: events.some(({ kind }) => kind === "output"),
  };
}

const isWhole = (piece: string): boolean => /^[+-]?\d+$/.test(piece);

function readingOf(scene: Scene): { lines: Progress[]; at: number } {
  const reached = linesReached(scene);
  const moments = Map.groupBy(scene.past, (_, index) => reached[index]);
  return {
    lines: linesOf(scene).map((text, index) =>
      progressWith(text, moments.get(index) ?? []),
    ),
    at: reached[reached.length - 1],
  };
}

const isOn = (board: string[][], [row, col]: Cell): boolean =>
  board[row]?.[col] !== undefined && col >= 0;

/** The answer to each of `TESTS`, as far as the code has got. */
function answers(
  { pieces, named, reported }: Progress,
  board: string[][],
): boolean[] {
  if (!pieces?.length) return [];
  if (pieces.length !== 2) return [false];
  if (named) return [true, true, isOn(board, named)];
  return reported && !pieces.every(isWhole) ? [true, false] : [true];
}

function drawFile(p: Pen, lines: Progress[], at: number): void {
  const { left, top, width, step, letters } = FILE;
  label(p, "the file", left + 6, 17, 14, COLOURS.faint, "left");
  p.noStroke();
  p.fill(COLOURS.square);
  p.rect(left, top, width, FILE.lines * step + 6, 6);
  const first = Math.max(0, Math.min(at - 3, lines.length - FILE.lines));
  for (const [place, line] of lines
    .slice(first, first + FILE.lines)
    .entries()) {
    const y = top + 3 + (place + 0.5) * step;
    if (first + place === at) {
      p.fill(COLOURS.lit);
      p.stroke(COLOURS.yellow);
      p.strokeWeight(1.5);
      p.rect(left + 2, y - step / 2, width - 4, step, 4);
    }
    const note =
      (line.marked && "marked") || (line.reported && "message") || "";
    const room = note ? letters - 2 : letters + 4;
    const text =
      line.text.length > room ? `${line.text.slice(0, room - 1)}…` : line.text;
    label(p, text, left + 8, y, 15, COLOURS.text, "left");
    label(
      p,
      note,
      left + width - 6,
      y,
      13,
      line.marked ? COLOURS.good : COLOURS.cross,
      "right",
    );
  }
}

/** A ring round the cell that a line names. One that is off the board is drawn just past that edge. */
function drawTarget(p: Pen, board: string[][], named: Cell): void {
  const beyond = (index: number, length: number): number =>
    index < 0 ? -1.6 : Math.min(index, length);
  const place: Cell = [
    beyond(named[0], board.length),
    beyond(named[1], widthOf(board)),
  ];
  const on = isOn(board, named);
  const layout = layoutOf(board);
  tile(p, layout, place, "#00000000", on ? COLOURS.yellow : COLOURS.cross);
  if (!on) label(p, "off", ...centre(layout, ...place), 13, COLOURS.cross);
}

function drawTests(p: Pen, line: Progress, board: string[][]): void {
  label(p, line.pieces ? "pieces" : "line", 14, 238, 14, COLOURS.faint, "left");
  const quoted = (line.pieces ?? [line.text]).map((piece) => `"${piece}"`);
  drawPieces(p, quoted, 76, 414, 238);
  const known = answers(line, board);
  for (const [index, test] of TESTS.entries()) {
    let [sign, colour] = ["?", COLOURS.faint];
    if (index < known.length)
      [sign, colour] = known[index]
        ? ["✓", COLOURS.good]
        : ["✗", COLOURS.cross];
    label(p, `${sign} ${test}`, [14, 136, 286][index], 278, 14, colour, "left");
  }
}

function stateOf(
  { text, pieces, named, marked, reported }: Progress,
  board: string[][],
): string {
  if (text === "") return "This line of the file is blank.";
  const line = `"${text.slice(0, 30)}"`;
  if (marked || reported)
    return `The line ${line} has ${marked ? "marked a cell" : "had its message"}.`;
  if (named)
    return `The line ${line} names row ${named[0]}, column ${named[1]}, which is ${isOn(board, named) ? "on" : "off"} the board.`;
  if (!pieces) return `It is working on the line ${line}.`;
  const all = listed(
    pieces.slice(0, 6).map((piece) => `"${piece.slice(0, 12)}"`),
  );
  return `The line ${line} has ${counted(pieces.length, "piece")}${all && `: ${all}`}.`;
}

export const fileToBoard: Drawing = {
  source: "file-to-board",
  width: 420,
  height: 300,
  cells(scene) {
    const board = boardIn(scene);
    return {
      rows: board.length,
      cols: widthOf(board),
      size: layoutOf(board).size,
      corner: (row, col) => corner(layoutOf(board), row, col),
      describe: (row, col) => `Row ${row}, column ${col}: ${board[row]?.[col]}`,
    };
  },
  draw(p, scene) {
    const [board, { lines, at }] = [boardIn(scene), readingOf(scene)];
    drawFile(p, lines, at);
    drawLifeBoard(p, layoutOf(board), board, scene);
    if (at < 0) return;
    const { named, marked } = lines[at];
    if (
      named &&
      !(marked && isOn(board, named) && String(marked) === String(named))
    )
      drawTarget(p, board, named);
    drawTests(p, lines[at], board);
  },
  describe(scene) {
    const [board, { lines, at }] = [boardIn(scene), readingOf(scene)];
    const { kind, events } = scene.now;
    const [printed] = printedNow(scene);
    const [written] = cellsUsed("write", events);
    if (kind === "start")
      return "It is given the board, and the name of the file.";
    if (printed !== undefined) return `It prints: ${printed.slice(0, 110)}`;
    if (written)
      return `It puts ${board[written[0]]?.[written[1]] ?? "a value"} at row ${written[0]}, column ${written[1]}.`;
    if (events.some((event) => event.kind === "file read"))
      return "It opens the file to read it.";
    if (at < 0)
      return kind === "line" && changedAt(scene).length === 0
        ? "It has not begun on the file's lines yet."
        : undefined;
    const { pieces, named } = lines[at];
    const changed = changedAt(scene);
    if (pieces && !named && changed.length > 0)
      return changed.some(([, value]) => flatItems(value))
        ? stateOf(lines[at], board)
        : undefined;
    const bad = pieces?.length === 2 && pieces.find((piece) => !isWhole(piece));
    const why = bad ? ` "${bad.slice(0, 12)}" is not a whole number.` : "";
    return stateOf(lines[at], board) + why;
  },
};
