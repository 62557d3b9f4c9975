import type { JSX } from "preact";
import { HEIGHT, WIDTH } from "#lib/engines/cell-simulation/index.ts";
import { Sketch } from "../sketch.tsx";
import { drawSlide } from "./draw-slide.ts";
import { SlideControls } from "./parts/slide-controls.tsx";
import { useSlide } from "./use-slide.ts";

export default function Slide(): JSX.Element {
  const slide = useSlide();
  const { generation, population, grid } = slide.now;
  return (
    <Sketch
      title="The microscope slide"
      source="cell-simulation/slide"
      help="Click or drag to draw cells. Drawing pauses the slide."
      description={`Generation ${generation}. Population ${population}.`}
      width={WIDTH}
      height={HEIGHT}
      draw={(p) => drawSlide(p, grid)}
      clock={slide.clock}
      cells={slide.cells}
      controls={<SlideControls slide={slide} />}
    />
  );
}
