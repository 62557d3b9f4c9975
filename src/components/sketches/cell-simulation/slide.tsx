import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  ALIVE,
  CELL_SIZE,
  COLS,
  centred,
  create_grid,
  DEAD,
  DELAY_MS,
  DENSITY,
  type Grid,
  gridFrom,
  HEIGHT,
  next_generation,
  PATTERNS,
  population,
  ROWS,
  WIDTH,
  withCell,
} from "#lib/engines/cell-simulation/index.ts";
import { usePlayback } from "../hooks.ts";
import { Sketch } from "../sketch.tsx";
import { drawSlide } from "./draw-slide.ts";

const SPEEDS = [0.5, 1, 2, 5, 10];

export default function Slide(): JSX.Element {
  const [grid, setGrid] = useState(create_grid(ROWS, COLS, 0));
  const [generation, setGeneration] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [pattern, setPattern] = useState("");
  const playback = usePlayback();
  const ink = useRef(ALIVE);

  function start(first: Grid, name = ""): void {
    setPattern(name);
    setGrid(first);
    setGeneration(0);
  }
  const randomise = (): void => start(create_grid(ROWS, COLS, DENSITY));
  useEffect(randomise, []);

  function tick(): void {
    setGrid(next_generation);
    setGeneration((count) => count + 1);
  }
  const paint = (row: number, col: number): void =>
    setGrid((old) => withCell(old, row, col, ink.current));

  return (
    <Sketch
      title="The microscope slide"
      source="cell-simulation/slide"
      help="Click or drag to draw cells. Drawing pauses the slide."
      description={`Generation ${generation}. Population ${population(grid)}.`}
      width={WIDTH}
      height={HEIGHT}
      draw={(p) => drawSlide(p, grid)}
      clock={{ ...playback, ms: DELAY_MS / speed, tick }}
      cells={{
        rows: ROWS,
        cols: COLS,
        size: CELL_SIZE,
        corner: (row, col) => [col * CELL_SIZE, row * CELL_SIZE],
        describe: (row, col) =>
          `Row ${row}, column ${col}: ${grid[row][col] === ALIVE ? "alive" : "dead"}`,
        // The first cell of a stroke decides whether the stroke draws or erases.
        pick(row, col) {
          playback.setPlaying(false);
          ink.current = grid[row][col] === ALIVE ? DEAD : ALIVE;
          paint(row, col);
        },
        drag: paint,
      }}
      controls={
        <>
          <button type="button" onClick={randomise}>
            Random
          </button>
          <button
            type="button"
            onClick={() => {
              playback.setPlaying(false);
              start(create_grid(ROWS, COLS, 0));
            }}
          >
            Clear
          </button>
          <select
            aria-label="Speed"
            value={speed}
            onChange={(event) => setSpeed(Number(event.currentTarget.value))}
          >
            {SPEEDS.map((rate) => (
              <option key={rate} value={rate}>
                {rate} a second
              </option>
            ))}
          </select>
          <select
            aria-label="Pattern"
            value={pattern}
            onChange={({ currentTarget: { value } }) =>
              start(centred(gridFrom(PATTERNS[value] ?? []), ROWS, COLS), value)
            }
          >
            <option value="">Pattern…</option>
            {Object.keys(PATTERNS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </>
      }
    />
  );
}
