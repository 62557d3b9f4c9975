/** The board, with each row written out beside it as the list that it really is. */

import { boardIn, cellsUsed, type Scene } from "#lib/demo/scene.ts";
import { asPython } from "#lib/runtime/show-value.ts";
import { COLOURS, label } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  drawNoughtsBoard,
  noughtsCells,
  squareNumberOf,
} from "./noughts-board.ts";
import { centre, listed } from "./parts.ts";

const BOARD = { left: 30, top: 32, size: 72 };
const TEXT_LEFT = 260;

type Note = [text: string, colour: string];

function rowByRow(
  noteOn: (scene: Scene, row: number) => Note,
  describe: Drawing["describe"],
): Drawing {
  return {
    source: "row-by-row",
    width: 420,
    height: 260,
    cells: noughtsCells(BOARD),
    describe,
    draw(p, scene) {
      drawNoughtsBoard(p, BOARD, scene);
      for (const [row, squares] of boardIn(scene).slice(0, 3).entries()) {
        const [, y] = centre(BOARD, row, 0);
        const [note, colour] = noteOn(scene, row);
        label(p, `board[${row}]`, TEXT_LEFT, y - 20, 13, COLOURS.faint, "left");
        label(p, asPython(squares), TEXT_LEFT, y, 16, COLOURS.text, "left");
        label(p, note, TEXT_LEFT, y + 20, 13, colour, "left");
      }
    },
  };
}

/** For a function that empties the board. */
export const clearing = rowByRow(
  (scene, row) => {
    const free = boardIn(scene)[row].filter((one) => one === " ").length;
    return [`${free} of 3 free`, free === 3 ? COLOURS.good : COLOURS.faint];
  },
  (scene) => {
    const written = cellsUsed("write", scene.now.events);
    if (written.length === 0) return undefined;
    if (written.length > 1)
      return `It writes to squares ${listed(written.map(squareNumberOf))}.`;
    const [[row, col]] = written;
    const text = boardIn(scene)[row]?.[col] ?? "";
    return `It puts ${text === " " ? "a space" : asPython(text)} in board[${row}][${col}], which is square ${squareNumberOf([row, col])}.`;
  },
);

/** For a function that looks for a free square. */
export const searching = rowByRow(
  (scene, row) => {
    const seen = cellsUsed("read", scene.events).filter(([r]) => r === row);
    const cols = new Set(seen.map(([, col]) => col));
    if (seen.some(([, col]) => boardIn(scene)[row][col] === " "))
      return ["found a space", COLOURS.yellow];
    if (cols.size >= 3) return ["no space here", COLOURS.good];
    const note = cols.size > 0 ? `${cols.size} of 3 seen` : "not looked at";
    return [note, COLOURS.faint];
  },
  (scene) => {
    const read = cellsUsed("read", scene.now.events);
    if (read.length === 0) return undefined;
    const squares = [...new Set(read.map(squareNumberOf))];
    const free = read.find(([row, col]) => boardIn(scene)[row]?.[col] === " ");
    const looks = `It looks at ${squares.length > 1 ? "squares" : "square"} ${listed(squares)}`;
    return free
      ? `${looks}. Square ${squareNumberOf(free)} holds a space, so it is free.`
      : `${looks}, and finds no space.`;
  },
);
