/** A board of any size, with the path that the code has taken through its cells. */

import type { Moment } from "#lib/demo/moments.ts";
import { boardIn, cellsUsed, rowsOf, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  changedAt,
  counted,
  drawLifeBoard,
  drawPlaces,
  printedNow,
  widthOf,
} from "./life-cells.ts";
import { corner, type Layout, listed } from "./parts.ts";

export const [MAX_ROWS, MAX_COLS] = [5, 8];
const ROOM = { left: 38, top: 32, size: 46 };
const [ACROSS, DOWN] = [370, 245];
/** A student's code may grow the board without limit. */
const MAX_DRAWN = 12;

/** The board that the call was given or, failing that, one that it has made. */
function boardAt(now: Moment, scene: Scene): string[][] {
  const made = Object.values(now.stack[0].variables).map(rowsOf).find(Boolean);
  const given = boardIn({ ...scene, now });
  return given.length > 0 ? given : (made ?? []);
}

function layoutFor(board: string[][]): Layout {
  const size = Math.min(
    ROOM.size,
    ACROSS / widthOf(board),
    DOWN / board.length,
  );
  if (size === ROOM.size) return ROOM;
  return {
    ...ROOM,
    left: ROOM.left + (ACROSS - size * widthOf(board)) / 3,
    size,
  };
}

/** Each cell that has been written gets the number of its turn. */
function drawOrder(p: Pen, layout: Layout, { events }: Scene): void {
  if (layout.size < ROOM.size) return;
  const turns = new Map(
    cellsUsed("write", events).map((cell, turn) => [
      String(cell),
      { cell, turn },
    ]),
  );
  for (const { cell, turn } of turns.values()) {
    const [x, y] = corner(layout, cell[0] + 0.2, cell[1] + 0.09);
    label(p, turn + 1, x, y, 13, COLOURS.written, "left");
  }
}

/** A frame round the outer loop's row, if its variable has one of the usual names. */
function drawCurrentRow(
  p: Pen,
  layout: Layout,
  board: string[][],
  { now }: Scene,
): void {
  const { variables } = now.stack[0];
  const row = Number((variables.row ?? variables.r ?? variables.i)?.text);
  if (!board[row]) return;
  const { size } = layout;
  p.noFill();
  p.stroke(COLOURS.yellow);
  p.strokeWeight(1.5);
  p.rect(...corner(layout, row, 0), board[row].length * size, size, 6);
}

function drawFilling(p: Pen, scene: Scene): void {
  const board = boardAt(scene.now, scene)
    .slice(0, MAX_DRAWN)
    .map((row) => row.slice(0, MAX_DRAWN));
  if (board.length === 0) {
    label(p, "no board yet", 210, 150, 14, COLOURS.faint);
    return;
  }
  const layout = layoutFor(board);
  drawLifeBoard(p, layout, board, scene);
  drawCurrentRow(p, layout, board, scene);
  drawOrder(p, layout, scene);
  label(p, tally(board), 210, 290, 14, COLOURS.faint);
}

/** "3 cells hold D and 5 cells hold 0". */
function tally(board: string[][]): string {
  const kinds = [...Map.groupBy(board.flat(), String)].slice(0, 3);
  return listed(
    kinds.map(
      ([text, { length }]) =>
        `${counted(length, "cell")} ${length === 1 ? "holds" : "hold"} ${text.slice(0, 4)}`,
    ),
  );
}

function describe(scene: Scene): string | undefined {
  const board = boardAt(scene.now, scene);
  if (board.length === 0) return undefined;
  if (scene.now.kind === "start")
    return `The board has ${counted(board.length, "row")} and ${counted(widthOf(board), "column")}, and ${tally(board)}.`;
  const written = cellsUsed("write", scene.now.events);
  if (written.length === 1) {
    const [[row, col]] = written;
    return `It puts ${board[row]?.[col] ?? "a value"} in the cell at row ${row}, column ${col}.`;
  }
  const printed = printedNow(scene).length;
  const changed = changedAt(scene);
  if (changed.length > 0 && changed.every(([, value]) => !rowsOf(value)))
    return undefined;
  return `${printed ? `It prints ${counted(printed, "line")}. ` : ""}On the board, ${tally(board)}.`;
}

export const boardFilling: Drawing = {
  source: "board-filling",
  width: 420,
  height: 304,
  draw: drawFilling,
  describe,
};

/** The same, where a click chooses the board's size. */
export const resizableBoard: Drawing = {
  ...boardFilling,
  draw(p, scene) {
    if (layoutFor(boardIn(scene)).size === ROOM.size)
      drawPlaces(p, ROOM, MAX_ROWS, MAX_COLS);
    drawFilling(p, scene);
  },
  cells: () => ({
    rows: MAX_ROWS,
    cols: MAX_COLS,
    size: ROOM.size,
    corner: (row, col) => corner(ROOM, row, col),
    describe: (row, col) =>
      `${counted(row + 1, "row")} and ${counted(col + 1, "column")}`,
  }),
};
