import type {
  SearchNode,
  SearchTree,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { COLOURS, label, type Pen } from "../pen.ts";

const LEVELS = 4;
export const NODE = 72;
const LEVEL_HEIGHT = 112;
const SQUARE = 20;
export const [WIDTH, HEIGHT] = [9 * NODE + 8, LEVELS * LEVEL_HEIGHT];

/** The last few levels down to the open node, and its children. */
export function levelsOf(tree: SearchTree, path: number[]): SearchNode[][] {
  const below = tree.along(path).map((node) => tree.childrenOf(node));
  return [[tree.root], ...below]
    .filter(({ length }) => length > 0)
    .slice(-LEVELS);
}

export function cornerIn(
  levels: SearchNode[][],
  row: number,
  col: number,
): [number, number] {
  return [
    4 + ((9 - levels[row].length) / 2 + col) * NODE,
    6 + row * LEVEL_HEIGHT,
  ];
}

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
  tree: SearchTree,
  path: number[],
  moment: number,
): void {
  p.background(COLOURS.panel);
  const levels = levelsOf(tree, path);
  const open = tree.along(path);
  for (const [row, nodes] of levels.entries()) {
    const parent = levels[row - 1]?.findIndex((node) => open.includes(node));
    for (const [col, node] of nodes.entries()) {
      const [x, y] = cornerIn(levels, row, col);
      if (parent !== undefined) {
        const [parentX, parentY] = cornerIn(levels, row - 1, parent);
        p.stroke(COLOURS.line);
        p.strokeWeight(1);
        p.line(parentX + NODE / 2, parentY + NODE + 22, x + NODE / 2, y + 4);
      }
      drawNode(p, node, x, y, tree.labelAt(moment, node), open.includes(node));
    }
  }
}
