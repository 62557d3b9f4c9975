import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  boardsOf,
  explainMove,
  markToMove,
  outcome,
  prospects,
  type Square,
  squareAt,
  squareNumber,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { Choice } from "../choice.tsx";
import { StopMyFunction, useMyCode } from "../my-code.tsx";
import { Sketch } from "../sketch.tsx";
import {
  corner,
  drawGame,
  drawProspects,
  resultInWords,
  SIDE,
  SQUARE,
} from "./draw-game.ts";
import { MINE, OPPONENTS } from "./opponents.ts";

export default function Game({
  opponent: first = "Perfect",
}: {
  opponent?: string;
}): JSX.Element {
  // The whole game is its list of squares, X's first.
  const [moves, setMoves] = useState<number[]>([]);
  const [opponent, setOpponent] = useState(first);
  const [remark, setRemark] = useState("");
  const [asking, setAsking] = useState(false);
  const boards = boardsOf(moves);
  const board = boards[moves.length];
  const computerToMove = !outcome(board) && markToMove(board) === "O";
  const lastReply = moves.length - 1 - (moves.length % 2);

  function go(game: number[], why = ""): void {
    setMoves(game);
    setRemark(why);
    setAsking(false);
  }

  // A remark about the student's function is not true of the next version of it.
  const myCode = useMyCode("noughts-and-crosses");
  useLayoutEffect(() => setRemark(""), [myCode, opponent]);

  // Before the next paint, so that a quick second click never meets a thinking computer.
  useLayoutEffect(() => {
    if (!computerToMove) return;
    let wanted = true;
    Promise.resolve(OPPONENTS[opponent](board)).then(
      (reply) => wanted && go([...moves, squareNumber(reply)]),
      (error) => wanted && go(moves.slice(0, -1), error.message),
    );
    return () => {
      wanted = false;
    };
  }, [moves, opponent]);

  function play(square: Square): void {
    if (outcome(board) || computerToMove) return;
    const number = squareNumber(square);
    if (moves.includes(number)) go(moves, `Square ${number} is taken.`);
    else go([...moves, number]);
  }

  function description(): string {
    if (asking)
      return `${explainMove(boards[lastReply], squareAt(moves[lastReply]))} The picture shows its choices.`;
    if (computerToMove) return "The computer is thinking…";
    const last =
      moves.length % 2
        ? `You played ${moves.at(-1)}.`
        : `The computer played ${moves.at(-1)}.`;
    return `${remark || (moves.length ? last : "You are X.")} ${resultInWords(board) || "Your move."}`;
  }

  return (
    <Sketch
      title="Noughts and crosses against the computer"
      source="noughts-and-crosses/game"
      help="Click a free square."
      description={description()}
      width={SIDE}
      height={SIDE}
      draw={(p) => {
        drawGame(p, asking ? boards[lastReply] : board);
        if (asking)
          drawProspects(p, prospects(boards[lastReply]), moves[lastReply]);
      }}
      cells={{
        rows: 3,
        cols: 3,
        size: SQUARE,
        corner,
        describe: (row, col) =>
          `Square ${squareNumber([row, col])}: ${board[row][col].trim() || "free"}`,
        pick: (row, col) => (asking ? setAsking(false) : play([row, col])),
      }}
      controls={
        <>
          <button type="button" class="primary" onClick={() => go([])}>
            New game
          </button>
          <Choice
            label="Opponent"
            options={Object.keys(OPPONENTS)}
            value={opponent}
            onChange={setOpponent}
          />
          {opponent === MINE && <StopMyFunction />}
          <button
            type="button"
            disabled={moves.length === 0}
            onClick={() => go(moves.slice(0, moves.length % 2 ? -1 : -2))}
          >
            Take back
          </button>
          <button
            type="button"
            disabled={lastReply < 0}
            aria-pressed={asking}
            onClick={() => setAsking(!asking)}
          >
            Why there?
          </button>
        </>
      }
    />
  );
}
