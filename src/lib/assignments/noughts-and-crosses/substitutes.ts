import { memoryFiles, memoryIo } from "../../engines/memory-io.ts";
import {
  type Board,
  boardFrom,
  check_for_draw,
  check_for_win,
  choose_computer_move,
  draw_board,
  EMPTY,
  free_squares,
  LEADERBOARD_FILE,
  minimax,
  read_leaderboard,
  type Square,
  squareAt,
  withMove,
} from "../../engines/noughts-and-crosses/index.ts";
import { cellText, hasSize } from "../../judge/values.ts";
import type {
  SubstituteReply,
  SubstituteRequest,
  SubstituteSpec,
  Substitutes,
  Value,
} from "../../runtime/program.ts";
import {
  type Conventions,
  type MoveHabits,
  ourBoard,
  ownBoard,
  RETURNS,
  typed,
  USUAL,
  USUAL_MOVE,
} from "./conventions.ts";

export interface GameSpec extends SubstituteSpec {
  conventions?: Conventions;
  /** The squares that the two move substitutes play, X's first. */
  moves?: number[];
  /** Type perfect moves into the learner's own get_player_move. */
  refereed?: boolean;
  /** The answers to any other question: during the game, and after its last move. */
  extra?: [during: string, after: string];
}

const MAX_EXTRA_QUESTIONS = 30;

export function perfectMoveForX(board: Board): Square {
  const free = free_squares(board);
  if (free.length === 9) return [1, 1];
  const scores = free.map((square) =>
    minimax(withMove(board, square, "X"), "O"),
  );
  return free[scores.indexOf(Math.min(...scores))];
}

/** Reads JSON, or a name and a number on each line, so that it suits most save_scores. */
function savedScores(files: Record<string, string> = {}): Value {
  const lines = (files[LEADERBOARD_FILE] ?? "").matchAll(
    /(\p{L}+)[^\p{L}\d\n-]+(-?\d+)/gu,
  );
  const leaders =
    read_leaderboard(memoryFiles(files)) ??
    new Map([...lines].map(([, name, score]) => [name, Number(score)]));
  return { dict: [...leaders] };
}

function askForSquare(board: Board, answer?: string): SubstituteReply {
  const square = /^\s*[1-9]\s*$/.test(answer ?? "")
    ? squareAt(Number(answer))
    : undefined;
  if (square && board[square[0]][square[1]] === " ")
    return { value: { tuple: square } };
  return {
    ask: "Choose your square (1 to 9): ",
    output: answer === undefined ? "" : "That is not a free square.\n",
  };
}

/** Our functions, in the submission's own marks. */
function ourFunction(
  { name, args, files, answer }: SubstituteRequest,
  conventions: Conventions,
): SubstituteReply {
  if (name === "load_scores") return { value: savedScores(files) };
  const [given] = args;
  if (!hasSize(given, 3, 3)) throw new TypeError("not a board");
  const board = ourBoard(given, conventions) as Board;
  switch (name) {
    case "check_for_win":
      return {
        value: check_for_win(given as Board, args[1] as string),
        pure: true,
      };
    case "check_for_draw":
      return { value: check_for_draw(board), pure: true };
    case "initialise_board": {
      const blank = ownBoard(boardFrom(EMPTY), conventions);
      return { value: blank, board: blank };
    }
    case "get_player_move":
      return askForSquare(board, answer);
    case "choose_computer_move":
      return {
        value: check_for_draw(board)
          ? null
          : { tuple: choose_computer_move(board) },
      };
    default: {
      const io = memoryIo();
      draw_board(
        given.map((row) =>
          row.map((cell) => (typeof cell === "string" ? cell : cellText(cell))),
        ),
        io,
      );
      return { output: io.output };
    }
  }
}

/** A move made in the manner of the learner's own function: placing its mark, if that does. */
function scriptedMove(
  [row, col]: Square,
  given: Value,
  { returns, places }: MoveHabits,
): SubstituteReply {
  const value = RETURNS[returns]([row, col]);
  return {
    value: Array.isArray(value) ? { tuple: value } : value,
    board:
      places !== undefined && hasSize(given, 3, 3)
        ? given.with(row, given[row].with(col, places))
        : undefined,
  };
}

export function gameSubstitutes({
  conventions = USUAL,
  moves,
  refereed,
  extra,
}: GameSpec): Substitutes {
  const { player, computer } = conventions.roles;
  const left = [0, 1].map(
    (side) => moves?.filter((_, index) => index % 2 === side) ?? [],
  );
  let toType: string[] = [];
  let questions = 0;

  return {
    answer(request) {
      const side = [player, computer].indexOf(request.name);
      const board = ourBoard(request.args[0], conventions);
      if (refereed && side === 0) {
        if (!board || check_for_draw(board)) return { enough: true };
        toType = typed(perfectMoveForX(board), conventions.typing);
        return { own: true };
      }
      if (!moves || side < 0) return ourFunction(request, conventions);

      const square = left[side].shift();
      if (square)
        return scriptedMove(
          squareAt(square),
          request.args[0],
          (side ? conventions.computer : conventions.player) ?? USUAL_MOVE,
        );
      // Some games learn of a draw by asking their own computer for a move.
      const full = side === 1 && board && check_for_draw(board);
      return full ? { own: true } : { enough: true };
    },
    input() {
      if (toType.length > 0) return toType.shift();
      const over = moves && left.flat().length === 0;
      return ++questions > MAX_EXTRA_QUESTIONS
        ? undefined
        : extra?.[over ? 1 : 0];
    },
  };
}
