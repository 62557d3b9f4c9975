import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  boardFrom,
  choose_computer_move,
  EMPTY,
  outcome,
  type Square,
  squareNumber,
  withMove,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { Sketch } from "../sketch.tsx";
import { corner, drawGame, resultInWords, SIDE, SQUARE } from "./draw-game.ts";

export default function Game(): JSX.Element {
  const [board, setBoard] = useState(boardFrom(EMPTY));
  const [news, setNews] = useState("You are X.");

  function play(square: Square): void {
    if (outcome(board)) return;
    if (board[square[0]][square[1]] !== " ") {
      setNews(`Square ${squareNumber(square)} is taken.`);
      return;
    }
    let next = withMove(board, square, "X");
    let moves = `You played ${squareNumber(square)}.`;
    if (!outcome(next)) {
      const reply = choose_computer_move(next);
      next = withMove(next, reply, "O");
      moves += ` The computer played ${squareNumber(reply)}.`;
    }
    setBoard(next);
    setNews(moves);
  }

  return (
    <Sketch
      title="Noughts and crosses against the computer"
      source="noughts-and-crosses/game"
      help="Click a free square."
      description={`${news} ${resultInWords(board) || "Your move."}`}
      width={SIDE}
      height={SIDE}
      draw={(p) => drawGame(p, board)}
      cells={{
        rows: 3,
        cols: 3,
        size: SQUARE,
        corner,
        describe: (row, col) =>
          `Square ${squareNumber([row, col])}: ${board[row][col].trim() || "free"}`,
        pick: (row, col) => play([row, col]),
      }}
      controls={
        <button
          type="button"
          class="primary"
          onClick={() => {
            setBoard(boardFrom(EMPTY));
            setNews("You are X.");
          }}
        >
          New game
        </button>
      }
    />
  );
}
