/** A search as a tree that can be opened anywhere, and looked at as it was at any moment. */

import type { Board } from "./board.ts";
import { free_squares } from "./computer.ts";
import { final_score } from "./faster.ts";
import { markToMove, squareNumber, withMove } from "./positions.ts";

export interface SearchOptions {
  prune: boolean;
  /** Score a win as 10 less its depth, as the lessons' minimax does, and not as 1. */
  quickWins: boolean;
}

export interface SearchNode {
  board: Board;
  /** The squares played since the root. */
  path: number[];
  alpha: number;
  beta: number;
  value: number;
  /** Positions visited here, this one included. It is 0 for a pruned node. */
  visited: number;
  /** The search enters a node in one moment and leaves it in another. */
  enters: number;
  leaves: number;
}

function search(
  board: Board,
  mark: string,
  depth: number,
  alpha: number,
  beta: number,
  options: SearchOptions,
  counter: { visited: number },
): number {
  counter.visited++;
  const score = final_score(board);
  if (score !== null) return options.quickWins ? score * (10 - depth) : score;
  const maximising = mark === "O";
  let best = maximising ? -Infinity : Infinity;
  for (const [row, col] of free_squares(board)) {
    board[row][col] = mark;
    const value = search(
      board,
      maximising ? "X" : "O",
      depth + 1,
      maximising ? Math.max(alpha, best) : alpha,
      maximising ? beta : Math.min(beta, best),
      options,
      counter,
    );
    board[row][col] = " ";
    best = maximising ? Math.max(best, value) : Math.min(best, value);
    if (options.prune && (maximising ? best >= beta : best <= alpha)) break;
  }
  return best;
}

export class SearchTree {
  readonly root: SearchNode;
  readonly #options: SearchOptions;
  readonly #children = new Map<SearchNode, SearchNode[]>();

  constructor(board: Board, options: SearchOptions) {
    this.#options = options;
    this.root = this.#searched(
      structuredClone(board),
      [],
      -Infinity,
      Infinity,
      0,
    );
  }

  #searched(
    board: Board,
    path: number[],
    alpha: number,
    beta: number,
    enters: number,
  ): SearchNode {
    const counter = { visited: 0 };
    const value = search(
      board,
      markToMove(board),
      path.length,
      alpha,
      beta,
      this.#options,
      counter,
    );
    return {
      board,
      path,
      alpha,
      beta,
      value,
      ...counter,
      enters,
      leaves: enters + 2 * counter.visited - 1,
    };
  }

  childrenOf(node: SearchNode): SearchNode[] {
    const known = this.#children.get(node);
    if (known) return known;
    const mark = markToMove(node.board);
    let { alpha, beta } = node;
    let moment = node.enters + 1;
    const moves =
      final_score(node.board) === null ? free_squares(node.board) : [];
    const children = moves.map((square): SearchNode => {
      const [board, path] = [
        withMove(node.board, square, mark),
        [...node.path, squareNumber(square)],
      ];
      // What is pruned is known to be so once the search has left its last sibling.
      if (node.visited === 0) return { ...node, board, path };
      if (alpha >= beta)
        return {
          board,
          path,
          alpha,
          beta,
          value: 0,
          visited: 0,
          enters: moment - 1,
          leaves: moment - 1,
        };
      const child = this.#searched(board, path, alpha, beta, moment);
      moment = child.leaves + 1;
      if (this.#options.prune && mark === "O")
        alpha = Math.max(alpha, child.value);
      if (this.#options.prune && mark === "X")
        beta = Math.min(beta, child.value);
      return child;
    });
    this.#children.set(node, children);
    return children;
  }

  /** The nodes from the root down, along these squares. */
  along(path: number[]): SearchNode[] {
    const nodes = [this.root];
    for (const [depth, square] of path.entries()) {
      nodes.push(
        this.childrenOf(nodes[depth]).find(
          (child) => child.path[depth] === square,
        ) as SearchNode,
      );
    }
    return nodes;
  }

  /** The node that the search is entering or leaving. */
  at(moment: number, node: SearchNode = this.root): SearchNode {
    const inside = this.childrenOf(node).find(
      ({ visited, enters, leaves }) =>
        visited > 0 && enters <= moment && moment <= leaves,
    );
    return inside ? this.at(moment, inside) : node;
  }

  /** What is known of a node at a moment: its score, a bound on it, "pruned", or "" for nothing yet. */
  labelAt(moment: number, node: SearchNode): string {
    if (moment < node.enters) return "";
    if (node.visited === 0) return "pruned";
    const signed = (value: number): string =>
      value > 0 ? `+${value}` : `${value}`;
    if (moment >= node.leaves) {
      // Outside its window, a pruning search learns only that a score is no use.
      const exact =
        node.visited === 1 ||
        (node.alpha < node.value && node.value < node.beta);
      return `${exact ? "" : node.value <= node.alpha ? "≤" : "≥"}${signed(node.value)}`;
    }
    const values = this.childrenOf(node)
      .filter(({ visited, leaves }) => visited > 0 && leaves <= moment)
      .map(({ value }) => value);
    if (values.length === 0) return "?";
    return `${signed(markToMove(node.board) === "O" ? Math.max(...values) : Math.min(...values))}?`;
  }
}
