/** Where the game tree's boards go, on a wide screen and on a phone. */

import type {
  SearchNode,
  SearchTree,
} from "#lib/engines/noughts-and-crosses/index.ts";

export const NODE = 72;
const ROW_HEIGHT = 112;
const WIDE_ROWS = 4;
const PHONE_COLUMNS = 5;
const WIDE_SIZE = {
  width: 9 * NODE + 8,
  height: WIDE_ROWS * ROW_HEIGHT,
};
export const PHONE_SIZE = {
  width: PHONE_COLUMNS * NODE + 8,
  height: 3 * ROW_HEIGHT,
};

/** A board, and its top left corner. */
export interface Placed {
  node: SearchNode;
  x: number;
  y: number;
}
type Line = [x1: number, y1: number, x2: number, y2: number];

export interface Layout {
  width: number;
  height: number;
  rows: Placed[][];
  lines: Line[];
}

function centred(rows: SearchNode[][], width: number): Placed[][] {
  return rows
    .filter(({ length }) => length > 0)
    .map((nodes, row) =>
      nodes.map((node, col) => ({
        node,
        x: (width - nodes.length * NODE) / 2 + col * NODE,
        y: 6 + row * ROW_HEIGHT,
      })),
    );
}

/** From under a board's score to the top of a board below. */
function branch(from: Placed, to: Placed): Line {
  return [from.x + NODE / 2, from.y + NODE + 22, to.x + NODE / 2, to.y + 4];
}

/** The last few levels down to the open board, and its children. */
export function wideLayout(tree: SearchTree, path: number[]): Layout {
  const open = tree.along(path);
  const levels = [[tree.root], ...open.map((node) => tree.childrenOf(node))]
    .filter(({ length }) => length > 0)
    .slice(-WIDE_ROWS);
  const rows = centred(levels, WIDE_SIZE.width);
  const lines = rows.flatMap((row, level) => {
    const parent = rows[level - 1]?.find(({ node }) => open.includes(node));
    return parent ? row.map((child) => branch(parent, child)) : [];
  });
  return { ...WIDE_SIZE, rows, lines };
}

/** Nine boards abreast are too small to read. So the moves so far share the top row, and the next moves wrap below. */
export function phoneLayout(tree: SearchTree, path: number[]): Layout {
  const open = tree.along(path);
  // A finished game has no next moves, so it is shown among its rivals.
  const over =
    open.length > 1 && tree.childrenOf(open[open.length - 1]).length === 0;
  const trail = (over ? open.slice(0, -1) : open).slice(-PHONE_COLUMNS);
  const moves = tree.childrenOf(trail[trail.length - 1]);
  const rows = centred(
    [trail, moves.slice(0, PHONE_COLUMNS), moves.slice(PHONE_COLUMNS)],
    PHONE_SIZE.width,
  );
  const [top, first = [], second = []] = rows;
  const parent = top[top.length - 1];
  const middle = parent.y + NODE / 2;
  const lines: Line[] = [
    [top[0].x + NODE / 2, middle, parent.x + NODE / 2, middle],
    ...first.map((child) => branch(parent, child)),
    // The second row's branches come down through the gaps in the first.
    ...second.flatMap((child, col): Line[] => {
      const above =
        first[col + Math.floor((first.length - 1 - second.length) / 2)];
      const gap = { ...above, x: above.x + NODE / 2 };
      return [
        branch(parent, gap),
        [gap.x + NODE / 2, gap.y + 4, gap.x + NODE / 2, gap.y + NODE + 22],
        branch(gap, child),
      ];
    }),
  ];
  return { ...PHONE_SIZE, rows, lines };
}
