import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "#lib/runtime/program.ts";

const MAX_SIDE = 2000;

/** Tk's colour names are the web's, give or take spaces and numbered shades. */
function colour(name: string): string {
  const grey = name.match(/^gr[ae]y(\d+)$/i)?.[1];
  if (grey) return `hsl(0 0% ${grey}%)`;
  const web = name.startsWith("#") ? name : name.replace(/[\s\d]/g, "");
  return CSS.supports("color", web) ? web : "transparent";
}

/** What the student's program shows in its window. */
export function Window({ frame }: { frame: Frame }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [frame.width, frame.height].map((side) =>
    Math.max(1, Math.min(MAX_SIDE, side || 1)),
  );
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.reset();
    context.fillStyle = colour(frame.background);
    context.fillRect(0, 0, width, height);
    for (const [kind, x1, y1, x2, y2, fill] of frame.shapes) {
      context.beginPath();
      if (kind === "oval")
        context.ellipse(
          (x1 + x2) / 2,
          (y1 + y2) / 2,
          Math.abs(x2 - x1) / 2,
          Math.abs(y2 - y1) / 2,
          0,
          0,
          2 * Math.PI,
        );
      else context.rect(x1, y1, x2 - x1, y2 - y1);
      context.fillStyle = colour(fill);
      context.fill();
      context.stroke();
    }
  }, [frame]);

  const caption = `Your window at ${Math.round(frame.time * 10) / 10} s: ${frame.shapes.length} shapes on ${width} x ${height}.`;
  return (
    <figure class="output window">
      <figcaption>{caption}</figcaption>
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="img"
        aria-label="What your program drew"
      />
    </figure>
  );
}
