import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  ALIVE,
  CELL_SIZE,
  count_neighbors,
  create_grid,
  DEAD,
  gridFrom,
  withCell,
} from "#lib/engines/cell-simulation/index.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import { Sketch } from "../sketch.tsx";
import { drawSlide } from "./draw-slide.ts";

const START = gridFrom([".O....O", "OO.O...", "...OO..", "..O....", "O.....O"]);
const [ROWS, COLS] = [START.length, START[0].length];
const SIZE = 2 * CELL_SIZE;
const FULL = create_grid(ROWS, COLS, 1);
const PLACES: Record<number, string> = {
  3: "in a corner",
  5: "on an edge",
  8: "in the middle",
};

/** A margin of one cell leaves room to show the places beyond the edge. */
const corner = (row: number, col: number): [number, number] => [
  (col + 1) * SIZE,
  (row + 1) * SIZE,
];

export default function Neighbours(): JSX.Element {
  const [grid, setGrid] = useState(START);
  const [[row, col], setChosen] = useState([2, 3]);
  const [editing, setEditing] = useState(false);
  const around = count_neighbors(FULL, row, col);

  function draw(p: Pen): void {
    p.background(COLOURS.panel);
    drawSlide(p, grid, SIZE / CELL_SIZE, SIZE, SIZE);
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if (grid[r]?.[c] === undefined)
          label(p, "×", ...corner(r + 0.5, c + 0.5), 28, COLOURS.cross);
      }
    }
    p.noFill();
    p.stroke(COLOURS.nought);
    p.strokeWeight(4);
    p.rect(...corner(row - 0.96, col - 0.96), 2.92 * SIZE, 2.92 * SIZE, 10);
    const count = count_neighbors(grid, row, col);
    label(
      p,
      count,
      ...corner(row + 0.52, col + 0.5),
      28,
      grid[row][col] === ALIVE ? "black" : "white",
    );
  }

  return (
    <Sketch
      title="The neighbour counter"
      source="cell-simulation/neighbours"
      help="Point at a cell or tap it. A × is a place beyond the edge."
      description={`Row ${row}, column ${col} is ${PLACES[around]}. Of its ${around} neighbours, ${count_neighbors(grid, row, col)} live.`}
      width={(COLS + 2) * SIZE}
      height={(ROWS + 2) * SIZE}
      draw={draw}
      cells={{
        rows: ROWS,
        cols: COLS,
        size: SIZE,
        corner,
        describe: (r, c) => (grid[r][c] === ALIVE ? "Alive" : "Dead"),
        point: (r, c) => setChosen([r, c]),
        pick(r, c) {
          setChosen([r, c]);
          if (editing)
            setGrid(withCell(grid, r, c, grid[r][c] === ALIVE ? DEAD : ALIVE));
        },
      }}
      controls={
        <>
          <button type="button" onClick={() => setChosen([0, 0])}>
            A corner
          </button>
          <button type="button" onClick={() => setChosen([0, 3])}>
            An edge
          </button>
          <button type="button" onClick={() => setChosen([2, 3])}>
            The middle
          </button>
          <button
            type="button"
            aria-pressed={editing}
            onClick={() => setEditing(!editing)}
          >
            Flip cells on click
          </button>
        </>
      }
    />
  );
}
