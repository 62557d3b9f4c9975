import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  CELL_SIZE,
  create_grid,
  DELAY_MS,
  DENSITY,
  type Grid,
  next_generation,
  population,
} from "#lib/engines/cell-simulation/index.ts";
import { usePlayback } from "../hooks.ts";
import { Sketch } from "../sketch.tsx";
import { drawSlide } from "./draw-slide.ts";

const CELLS = 18;
const GENERATIONS = 40;

export default function SlidePreview(): JSX.Element {
  const [history, setHistory] = useState<Grid[]>([[]]);
  const grid = history[history.length - 1];
  const restart = (): void => setHistory([create_grid(CELLS, CELLS, DENSITY)]);
  useEffect(restart, []);
  return (
    <Sketch
      title="Cells living and dying"
      source="cell-simulation/slide-preview"
      description={`Generation ${history.length - 1}. Population ${population(grid)}.`}
      width={CELLS * CELL_SIZE}
      height={CELLS * CELL_SIZE}
      draw={(p) => drawSlide(p, grid)}
      clock={{
        ...usePlayback(),
        ms: DELAY_MS,
        tick: () =>
          history.length > GENERATIONS
            ? restart()
            : setHistory([...history, next_generation(grid)]),
      }}
    />
  );
}
