import type { BoardExhibit } from "../checks/verdict.ts";
import { escapeHtml } from "./escape.ts";

export interface BoardPicture extends BoardExhibit {
  indexes?: boolean;
  caption?: string;
}

const SIZE = 36;

function cellSvg(
  text: string,
  x: number,
  y: number,
  style: BoardPicture["style"],
): string {
  const [cx, cy] = [x + SIZE / 2, y + SIZE / 2];
  const square = `<rect class="${style}" x="${x}" y="${y}" width="${SIZE}" height="${SIZE}"/>`;
  if (style === "cells" && (text === "O" || text === ".")) {
    return `${square}<circle class="${text === "O" ? "alive" : "dead"}" cx="${cx}" cy="${cy}" r="14"/>`;
  }
  const kind = { X: "cross", O: "nought", L: "live" }[text[0]] ?? "plain";
  const fit =
    text.length > 3
      ? ` textLength="${SIZE - 4}" lengthAdjust="spacingAndGlyphs"`
      : "";
  return `${square}<text class="${kind}" x="${cx}" y="${cy}"${fit}>${escapeHtml(text)}</text>`;
}

function inWords({ cells, style, ringed = [] }: BoardPicture): string {
  const words: Record<string, string> =
    style === "cells" ? { O: "alive", ".": "dead" } : { " ": "empty" };
  const rows = cells.map(
    (row, r) =>
      `Row ${r}: ${row.map((cell) => (cell.length === 1 && words[cell]) || cell).join(", ")}.`,
  );
  return [
    ...rows,
    ...ringed.map(([row, col]) => `Ringed: row ${row}, column ${col}.`),
  ].join(" ");
}

/** A board as an HTML figure. */
export function boardFigure(picture: BoardPicture): string {
  const { cells, style = "text", ringed = [], indexes, caption } = picture;
  const edge = indexes ? 22 : 2;
  const at = (index: number): number => edge + index * SIZE;
  const cols = Math.max(0, ...cells.map((row) => row.length));
  const [width, height] = [at(cols) + 2, at(cells.length) + 2];

  const shapes = cells.flatMap((row, r) =>
    row.map((text, c) => cellSvg(text, at(c), at(r), style)),
  );
  for (const [row, col] of ringed) {
    shapes.push(
      `<rect class="ring" x="${at(col) + 2}" y="${at(row) + 2}" width="${SIZE - 4}" height="${SIZE - 4}" rx="9"/>`,
    );
  }
  for (let i = 0; indexes && i < Math.max(cells.length, cols); i++) {
    if (i < cols)
      shapes.push(`<text class="index" x="${at(i + 0.5)}" y="10">${i}</text>`);
    if (i < cells.length)
      shapes.push(`<text class="index" x="10" y="${at(i + 0.5)}">${i}</text>`);
  }

  const svg = `<svg role="img" aria-label="${escapeHtml(inWords(picture))}" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">${shapes.join("")}</svg>`;
  return `<figure class="board-figure">${svg}${caption ? `<figcaption>${escapeHtml(caption)}</figcaption>` : ""}</figure>`;
}
