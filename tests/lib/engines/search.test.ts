import { expect, test } from "vitest";
import {
  boardFrom,
  boardText,
  EMPTY,
  explainMove,
  prospectInWords,
  prospects,
  reachablePositions,
  SearchTree,
  whyImpossible,
} from "#lib/engines/noughts-and-crosses/index.ts";

test.each([
  [false, false, 549_946],
  [true, false, 18_297],
  [true, true, 20_866],
])(
  "from the empty board, pruning %s and quick wins %s visits %i positions",
  (prune, quickWins, visited) => {
    expect(
      new SearchTree(boardFrom(EMPTY), { prune, quickWins }).root,
    ).toMatchObject({ visited, value: 0 });
  },
);

test("values rise as the search leaves each node", () => {
  const tree = new SearchTree(boardFrom("XOXOOX.X."), {
    prune: false,
    quickWins: true,
  });
  const moments = Array.from(
    { length: tree.root.leaves + 1 },
    (_, moment) =>
      `${tree.at(moment).path.join("")}:${tree.labelAt(moment, tree.at(moment))}`,
  );
  expect(moments).toEqual([
    ":?",
    "7:?",
    "79:?",
    "79:-8",
    "7:-8",
    "9:?",
    "97:?",
    "97:0",
    "9:0",
    ":0",
  ]);
  expect(tree.labelAt(5, tree.root)).toBe("-8?");
});

test("the opened tree holds exactly the nodes that were counted, and shows what is pruned", () => {
  const tree = new SearchTree(boardFrom("XOX.O..X."), {
    prune: true,
    quickWins: false,
  });
  const below = (node) =>
    node.visited ? [node, ...tree.childrenOf(node).flatMap(below)] : [];
  expect(below(tree.root)).toHaveLength(tree.root.visited);
  const label = (...path) =>
    tree.labelAt(tree.root.leaves, tree.along(path).at(-1));
  expect([label(4), label(9), label(9, 6), label(9, 6, 4)]).toEqual([
    "0",
    "≤0",
    "pruned",
    "pruned",
  ]);
});

test("a position is explained as impossible exactly when no game reaches it", () => {
  const reachable = new Set(reachablePositions().map(boardText));
  for (let code = 0; code < 3 ** 9; code++) {
    const text = code
      .toString(3)
      .padStart(9, "0")
      .replace(/./g, (digit) => ".XO"[digit]);
    expect(whyImpossible(boardFrom(text)) === undefined, text).toBe(
      reachable.has(text),
    );
  }
});

test("each free square is labelled for the side to move", () => {
  expect(prospects(boardFrom("XOXOOX.X.")).map(prospectInWords)).toEqual([
    "loss in 2",
    "draw in 2",
  ]);
  expect(prospects(boardFrom("XO..X...O")).map(prospectInWords)).toContain(
    "win in 3",
  );
});

test.each([
  ["XX.OO.XOX", [1, 2], "completes a line"],
  [
    "XX..O....",
    [0, 2],
    "blocks your line, and leads to a draw for O. These are worse: 4, 6, 7, 8, 9.",
  ],
  ["X........", [0, 1], "leads to a loss for O. It missed a better move: 5."],
])("on %s, the move %j is explained", (position, square, words) => {
  expect(explainMove(boardFrom(position), square)).toContain(words);
});
