import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  CELL_SIZE,
  endingInWords,
  fateInWords,
  HEIGHT,
  WIDTH,
} from "#lib/engines/cell-simulation/index.ts";
import { COLOURS, type Pen } from "../pen.ts";
import { Sketch } from "../sketch.tsx";
import { drawSlide } from "./draw-slide.ts";
import { PatternFiles } from "./parts/pattern-files.tsx";
import { SlideControls } from "./parts/slide-controls.tsx";
import { Timeline } from "./parts/timeline.tsx";
import SideBySide, { type Rule } from "./side-by-side.tsx";
import { useSlide } from "./use-slide.ts";

function ringNeighbours(p: Pen, row: number, col: number): void {
  p.noFill();
  p.strokeWeight(4);
  p.stroke(COLOURS.nought);
  p.rect(
    (col - 1) * CELL_SIZE,
    (row - 1) * CELL_SIZE,
    3 * CELL_SIZE,
    3 * CELL_SIZE,
    8,
  );
  p.stroke("#ff3d1f");
  p.circle((col + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE, CELL_SIZE - 4);
}

export default function Lab({
  mistakes,
}: {
  mistakes: Record<string, Rule>;
}): JSX.Element {
  const slide = useSlide();
  const [pointed, setPointed] = useState<[number, number]>();
  const [drawing, setDrawing] = useState(true);
  const { generation, population, grid } = slide.now;
  const point = (row: number, col: number): void => setPointed([row, col]);

  return (
    <>
      <Sketch
        title="The Life lab"
        source="cell-simulation/lab"
        help="Drop or paste a pattern file anywhere on this page. On a touch screen, turn Draw off to tap a cell without changing it."
        description={`Generation ${generation}. Population ${population}. ${endingInWords(slide.history)}`}
        width={WIDTH}
        height={HEIGHT}
        draw={(p) => {
          drawSlide(p, grid);
          if (pointed) ringNeighbours(p, ...pointed);
        }}
        clock={slide.clock}
        cells={{
          ...slide.cells,
          ...(drawing ? {} : { pick: point, drag: undefined }),
          describe: (row, col) => fateInWords(grid, row, col),
          point,
        }}
        controls={
          <>
            <button
              type="button"
              onClick={() => slide.rewind(slide.history.showing - 1)}
            >
              Back
            </button>
            <button
              type="button"
              aria-pressed={drawing}
              onClick={() => setDrawing(!drawing)}
            >
              Draw
            </button>
            <SlideControls slide={slide} />
            <button type="button" disabled={!slide.undo} onClick={slide.undo}>
              Undo
            </button>
            <button type="button" disabled={!slide.redo} onClick={slide.redo}>
              Redo
            </button>
            <p class="fate">
              {pointed
                ? fateInWords(grid, ...pointed)
                : "Point at a cell to see its fate."}
            </p>
          </>
        }
      >
        <Timeline slide={slide} />
        <PatternFiles slide={slide} />
      </Sketch>
      <SideBySide mistakes={mistakes} board={slide.history.start} />
    </>
  );
}
