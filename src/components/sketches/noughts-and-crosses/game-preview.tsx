import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Board,
  boardFrom,
  choose_computer_move,
  EMPTY,
  markToMove,
  outcome,
  randomMove,
  withMove,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { usePlayback } from "../hooks.ts";
import { Sketch } from "../sketch.tsx";
import { drawGame, resultInWords, SIDE } from "./draw-game.ts";

function nextBoard(board: Board): Board {
  if (outcome(board)) return boardFrom(EMPTY);
  if (markToMove(board) === "O")
    return withMove(board, choose_computer_move(board), "O");
  return withMove(board, randomMove(board), "X");
}

export default function GamePreview(): JSX.Element {
  const [board, setBoard] = useState(boardFrom("X...O...X"));
  return (
    <Sketch
      title="A random X against the unbeatable O"
      source="noughts-and-crosses/game-preview"
      description={
        resultInWords(board) ||
        (markToMove(board) === "X" ? "X picks at random." : "O looks ahead.")
      }
      width={SIDE}
      height={SIDE}
      draw={(p) => drawGame(p, board)}
      clock={{
        ...usePlayback(),
        ms: 1200,
        tick: () => setBoard(nextBoard(board)),
      }}
    />
  );
}
