import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  type Board,
  markToMove,
  type SearchNode,
  SearchTree,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { useMedia } from "../hooks.ts";
import { PHONE, Sketch } from "../sketch.tsx";
import { drawTree } from "./draw-tree.ts";
import {
  NODE,
  PHONE_SIZE,
  type Placed,
  phoneLayout,
  wideLayout,
} from "./tree-layout.ts";

function nameOf({ board, path }: SearchNode): string {
  return path.length
    ? `${markToMove(board) === "X" ? "O" : "X"} at ${path.at(-1)}`
    : "The start";
}

export default function Tree({
  board,
  prune: pruneAtFirst = false,
}: {
  board: Board;
  prune?: boolean;
}): JSX.Element {
  const [prune, setPrune] = useState(pruneAtFirst);
  const [quickWins, setQuickWins] = useState(!pruneAtFirst);
  const [full, pruned] = useMemo(
    () =>
      [false, true].map(
        (on) => new SearchTree(board, { prune: on, quickWins }),
      ),
    [board, quickWins],
  );
  const tree = prune ? pruned : full;
  const end = tree.root.leaves;

  // The view belongs to one tree, and a new tree is shown finished, at its top.
  const [view, setView] = useState({ tree, moment: end, path: [] as number[] });
  const { moment, path } =
    view.tree === tree ? view : { moment: end, path: [] };
  const [playing, setPlaying] = useState(false);
  useEffect(() => setPlaying(false), [tree]);

  function go(to: number): void {
    setView({ tree, moment: to, path: tree.at(to).path });
    if (to === end) setPlaying(false);
  }

  function open(node: SearchNode): void {
    setPlaying(false);
    setView({ tree, moment, path: node.path });
  }

  const layout = (useMedia(PHONE) ? phoneLayout : wideLayout)(tree, path);
  // Rows differ in length, and the keyboard's cursor may be beyond the end of one.
  const placedAt = (row: number, col: number): Placed =>
    layout.rows[row][Math.min(col, layout.rows[row].length - 1)];
  const inWords = (node: SearchNode): string =>
    `${nameOf(node)}: ${tree.labelAt(moment, node) || "not reached"}`;

  const current = tree.at(moment);
  const counts = `Minimax visits ${full.root.visited.toLocaleString("en")} positions, and alpha-beta ${pruned.root.visited.toLocaleString("en")}.`;
  const doing =
    moment === current.leaves
      ? `${nameOf(current)} scores ${tree.labelAt(moment, current)}.`
      : `Trying: ${nameOf(current)}.`;
  const children = tree.childrenOf(tree.along(path)[path.length]);

  return (
    <Sketch
      title="The game tree"
      source="noughts-and-crosses/tree"
      help="Click a board to open it. Scores are O's. A ? marks the best so far, and ≤ or ≥ a score that was cut short."
      description={`${doing} ${counts}`}
      width={layout.width}
      height={layout.height}
      onPhone={PHONE_SIZE}
      draw={(p) => drawTree(p, layout, tree, path, moment)}
      clock={{
        playing,
        setPlaying,
        ms: 800,
        tick: () => go(moment === end ? 0 : moment + 1),
      }}
      cells={{
        rows: layout.rows.length,
        cols: Math.max(...layout.rows.map(({ length }) => length)),
        size: NODE,
        corner: (row, col) => [placedAt(row, col).x, placedAt(row, col).y],
        describe: (row, col) => inWords(placedAt(row, col).node),
        pick: (row, col) => open(placedAt(row, col).node),
      }}
      controls={
        <>
          <button
            type="button"
            onClick={() => open(tree.along(path).at(-2) ?? tree.root)}
          >
            Up a level
          </button>
          <button type="button" onClick={() => go(Math.max(0, moment - 1))}>
            Back
          </button>
          <button
            type="button"
            onClick={() =>
              go(
                current.leaves > moment
                  ? current.leaves
                  : Math.min(end, moment + 1),
              )
            }
          >
            Finish this branch
          </button>
          <button
            type="button"
            aria-pressed={prune}
            onClick={() => setPrune(!prune)}
          >
            Alpha-beta
          </button>
          <button
            type="button"
            aria-pressed={quickWins}
            onClick={() => setQuickWins(!quickWins)}
          >
            Prefer quick wins
          </button>
        </>
      }
    >
      <p class="hint phone-only">
        The top row is the game so far, from left to right. Tap a board there to
        go back to it.
      </p>
      <p class="hint">Moves from the open board:</p>
      <ul class="moves">
        {children.map((child, index) => (
          <li key={index}>
            <button type="button" onClick={() => open(child)}>
              {inWords(child)}
            </button>
          </li>
        ))}
        {children.length === 0 && <li>None: the game is over.</li>}
      </ul>
    </Sketch>
  );
}
