import type p5 from "p5";

export type Pen = p5;

/** Sketches are dark panels in both themes. */
export const COLOURS = {
  panel: "#18212b",
  square: "#253240",
  line: "#64778b",
  text: "#e9eef3",
  faint: "#a5b3c2",
  yellow: "#ffd84a",
  cross: "#ff8a73",
  nought: "#5fd4c4",
  good: "#7fe0a5",
  /** Behind whatever the lit line uses. What it reads is ringed in yellow, and what it writes in this. */
  lit: "#4a4a2c",
  written: "#8fc1ff",
};

/** Text, centred unless it says otherwise. p5's own would bring its font parser along. */
export function label(
  p: Pen,
  text: string | number,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: "left" | "center" | "right" = "center",
): void {
  const context = p.drawingContext as CanvasRenderingContext2D;
  context.save();
  context.font = `600 ${size}px ui-monospace, Menlo, Consolas, "Liberation Mono", monospace`;
  context.textAlign = align;
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.fillText(String(text), x, y);
  context.restore();
}
