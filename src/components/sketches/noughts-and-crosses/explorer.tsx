import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  boardFrom,
  boardText,
  EMPTY,
  markToMove,
  outcome,
  prospectInWords,
  prospects,
  squareNumber,
  whyImpossible,
  withMove,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { Choice } from "../choice.tsx";
import { Sketch } from "../sketch.tsx";
import {
  corner,
  drawGame,
  drawProspects,
  resultInWords,
  SIDE,
  SQUARE,
} from "./draw-game.ts";
import Tree from "./tree.tsx";

const POSITIONS: Record<string, string> = {
  "Two moves from the end": "XOXOOX.X.",
  "Four moves from the end": "XOX.O..X.",
  "A fork is coming": "X...O...X",
  "X took a corner": "X........",
  "The empty board": EMPTY,
};
const NEXT_MARK: Record<string, string> = { " ": "X", X: "O", O: " " };

export default function Explorer({
  start,
  prune,
}: {
  start: string;
  prune?: boolean;
}): JSX.Element {
  const [board, setBoard] = useState(boardFrom(POSITIONS[start]));
  // The tree keeps the last real position while the board is passing through impossible ones.
  const [searched, setSearched] = useState(board);
  const impossible = whyImpossible(board);
  const choices = useMemo(
    () => (impossible || outcome(board) ? [] : prospects(board)),
    [board],
  );

  function show(next: typeof board): void {
    setBoard(next);
    if (!whyImpossible(next)) setSearched(next);
  }

  const listed = choices
    .map(
      (choice) => `${squareNumber(choice.square)}: ${prospectInWords(choice)}`,
    )
    .join("; ");
  return (
    <>
      <Sketch
        title="Set up a position"
        source="noughts-and-crosses/explorer"
        help="Click a square to change it. Each label is for the side to move, and counts both sides' moves."
        description={
          impossible
            ? `No game can reach this. ${impossible}`
            : resultInWords(board) || `${markToMove(board)} to move. ${listed}.`
        }
        width={SIDE}
        height={SIDE}
        draw={(p) => {
          drawGame(p, board);
          drawProspects(p, choices);
        }}
        cells={{
          rows: 3,
          cols: 3,
          size: SQUARE,
          corner,
          describe: (row, col) =>
            `Square ${squareNumber([row, col])}: ${board[row][col].trim() || "free"}`,
          pick: (row, col) =>
            show(withMove(board, [row, col], NEXT_MARK[board[row][col]])),
        }}
        controls={
          <Choice
            label="Position"
            none="Your own position"
            options={Object.keys(POSITIONS)}
            value={
              Object.keys(POSITIONS).find(
                (name) => POSITIONS[name] === boardText(board),
              ) ?? ""
            }
            onChange={(name) => name && show(boardFrom(POSITIONS[name]))}
          />
        }
      />
      <Tree board={searched} prune={prune} />
    </>
  );
}
