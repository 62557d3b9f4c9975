import type {
  SearchNode,
  SearchTree,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import { type Layout, NODE } from "./tree-layout.ts";

const SQUARE = 20;

function drawNode(
  p: Pen,
  { board, path }: SearchNode,
  x: number,
  y: number,
  text: string,
  open: boolean,
): void {
  const pruned = text === "pruned";
  p.stroke(open ? COLOURS.yellow : pruned ? COLOURS.square : COLOURS.line);
  p.strokeWeight(open ? 3 : 1);
  p.fill(pruned ? COLOURS.panel : COLOURS.square);
  p.rect(x + 4, y + 4, NODE - 8, NODE - 8, 6);
  for (const [index, mark] of board.flat().entries()) {
    const [cx, cy] = [
      x + 16 + (index % 3) * SQUARE,
      y + 16 + Math.floor(index / 3) * SQUARE,
    ];
    if (index + 1 === path.at(-1) && !pruned) {
      p.noStroke();
      p.fill("#4a5a6c");
      p.rect(cx - 10, cy - 10, SQUARE, SQUARE, 4);
    }
    const colour =
      pruned || mark === " "
        ? COLOURS.line
        : mark === "X"
          ? COLOURS.cross
          : COLOURS.nought;
    label(p, mark.trim() || "·", cx, cy + 1, 20, colour);
  }
  label(
    p,
    pruned ? "cut" : text,
    x + NODE / 2,
    y + NODE + 9,
    22,
    pruned ? COLOURS.faint : COLOURS.text,
  );
}

export function drawTree(
  p: Pen,
  { rows, lines }: Layout,
  tree: SearchTree,
  path: number[],
  moment: number,
): void {
  p.background(COLOURS.panel);
  p.stroke(COLOURS.line);
  p.strokeWeight(1);
  for (const line of lines) p.line(...line);
  const open = tree.along(path);
  for (const { node, x, y } of rows.flat())
    drawNode(p, node, x, y, tree.labelAt(moment, node), open.includes(node));
}
