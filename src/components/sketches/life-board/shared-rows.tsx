import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Board, Create2DArray } from "#lib/engines/life-board/index.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import { Sketch } from "../sketch.tsx";
import { CELL, drawCell } from "./draw-board.ts";

const ROWS = 3;
const COLS = 4;
const HALF = 250;

function newBoards(): Board[] {
  const [onlyRow] = Create2DArray(1, COLS);
  return [Create2DArray(ROWS, COLS), new Array(ROWS).fill(onlyRow)];
}

/** Columns 0 to 3 are the left board's, and 4 to 7 the right board's. */
function corner(row: number, col: number): [number, number] {
  return [
    Math.floor(col / COLS) * HALF + 66 + (col % COLS) * CELL,
    44 + row * CELL,
  ];
}

function drawSide(p: Pen, board: Board, side: number): void {
  const left = side * HALF;
  label(
    p,
    side ? "Shared rows" : "Separate rows",
    left + HALF / 2,
    24,
    18,
    COLOURS.text,
  );
  label(p, "in memory", left + HALF / 2, 192, 15, COLOURS.faint);
  const lists = [...new Set(board)];
  for (const [row, cells] of board.entries()) {
    // The arrow ends at the list that this row really is.
    const [from, to] = [
      228 + row * CELL,
      228 + (lists.length > 1 ? lists.indexOf(cells) : 1) * CELL,
    ];
    p.stroke(COLOURS.nought);
    p.strokeWeight(2);
    p.line(left + 40, from, left + 62, to);
    p.fill(COLOURS.nought);
    p.circle(left + 62, to, 5);
    label(p, `[${row}]`, left + 24, from, 15, COLOURS.text);
    for (const [col, value] of cells.entries()) {
      const [x, y] = corner(row, side * COLS + col);
      drawCell(p, value, x, y, value !== 0);
      drawCell(p, value, x + 2, to - CELL / 2, value !== 0);
    }
  }
}

export default function SharedRows(): JSX.Element {
  const [boards, setBoards] = useState(newBoards);
  const [last, setLast] = useState("Both boards hold only zeros.");
  const ones = boards.map((board) => board.flat().filter(Boolean).length);

  function assign(row: number, col: number): void {
    const value = boards[0][row][col] ? 0 : 1;
    for (const board of boards) board[row][col] = value;
    setLast(`board[${row}][${col}] = ${value} ran on both.`);
  }

  return (
    <Sketch
      title="Separate rows against shared rows"
      source="life-board/shared-rows"
      help="Click a cell in the top half. The same assignment runs on both boards."
      description={`${last} Cells set: ${ones[0]} with separate rows, ${ones[1]} with shared rows.`}
      width={2 * HALF}
      height={345}
      draw={(p) => {
        p.background(COLOURS.panel);
        for (const [side, board] of boards.entries()) drawSide(p, board, side);
      }}
      cells={{
        rows: ROWS,
        cols: 2 * COLS,
        size: CELL,
        corner,
        describe: (row, col) =>
          `${col < COLS ? "Separate" : "Shared"} rows, row ${row}, column ${col % COLS}: ${boards[Math.floor(col / COLS)][row][col % COLS]}`,
        pick: (row, col) => assign(row, col % COLS),
      }}
      controls={
        <button
          type="button"
          onClick={() => {
            setBoards(newBoards());
            setLast("Both boards hold only zeros.");
          }}
        >
          Reset
        </button>
      }
    />
  );
}
