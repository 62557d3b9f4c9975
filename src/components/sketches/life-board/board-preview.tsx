import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SplitLines } from "#lib/engines/life-board/index.ts";
import { usePlayback } from "../hooks.ts";
import { Sketch } from "../sketch.tsx";
import { drawBoard, SIDE } from "./draw-board.ts";
import { boardAfter } from "./reading.ts";

export default function BoardPreview({ data }: { data: string }): JSX.Element {
  const lines = SplitLines(data);
  const [line, setLine] = useState(4);
  return (
    <Sketch
      title="A board filling from its data file"
      source="life-board/board-preview"
      description={`Reading line ${line + 1}: "${lines[line]}"`}
      width={SIDE}
      height={SIDE}
      draw={(p) => drawBoard(p, boardAfter(lines.slice(0, line + 1)))}
      clock={{
        ...usePlayback(),
        ms: 800,
        tick: () => setLine((line + 1) % lines.length),
      }}
    />
  );
}
