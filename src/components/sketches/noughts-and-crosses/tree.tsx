import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  type Board,
  markToMove,
  type SearchNode,
  SearchTree,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { Sketch } from "../sketch.tsx";
import {
  cornerIn,
  drawTree,
  HEIGHT,
  levelsOf,
  NODE,
  WIDTH,
} from "./draw-tree.ts";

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

  const levels = levelsOf(tree, path);
  const clamp = (row: number, col: number): [number, number] => {
    const level = Math.min(row, levels.length - 1);
    return [level, Math.min(col, levels[level].length - 1)];
  };
  const nodeAt = (row: number, col: number): SearchNode =>
    levels[clamp(row, col)[0]][clamp(row, col)[1]];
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
      width={WIDTH}
      height={HEIGHT}
      draw={(p) => drawTree(p, tree, path, moment)}
      clock={{
        playing,
        setPlaying,
        ms: 800,
        tick: () => go(moment === end ? 0 : moment + 1),
      }}
      cells={{
        rows: levels.length,
        cols: 9,
        size: NODE,
        corner: (row, col) => cornerIn(levels, ...clamp(row, col)),
        describe: (row, col) => inWords(nodeAt(row, col)),
        pick: (row, col) => open(nodeAt(row, col)),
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
