import type { Board, Square } from "./board.ts";
import { free_squares } from "./computer.ts";
import { check_for_draw, check_for_win } from "./rules.ts";

/** A board from nine characters, row by row, where "." is an empty square. */
export function boardFrom(text: string): Board {
  const squares = [...text.replaceAll(".", " ")];
  return [squares.slice(0, 3), squares.slice(3, 6), squares.slice(6, 9)];
}

export function boardText(board: Board): string {
  const rows = board.map((row) => row.join(""));
  return rows.join("").replaceAll(" ", ".");
}

export const EMPTY = ".........";

/** The number that a player types for a square, 1 to 9. */
export function squareNumber([row, col]: Square): number {
  return 3 * row + col + 1;
}

export function squareAt(number: number): Square {
  return [Math.floor((number - 1) / 3), (number - 1) % 3];
}

export function withMove(
  board: Board,
  [row, col]: Square,
  mark: string,
): Board {
  const next = board.map((squares) => [...squares]);
  next[row][col] = mark;
  return next;
}

export function markToMove(board: Board): "X" | "O" {
  return free_squares(board).length % 2 === 1 ? "X" : "O";
}

/** Who has won, "draw", or null while the game goes on. */
export function outcome(board: Board): "X" | "O" | "draw" | null {
  if (check_for_win(board, "X")) return "X";
  if (check_for_win(board, "O")) return "O";
  return check_for_draw(board) ? "draw" : null;
}

export const LINES = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
];

/** The square numbers of every line that one side has filled. */
export function winningLines(board: Board): number[][] {
  const squares = board.flat();
  return LINES.filter((line) =>
    ["XXX", "OOO"].includes(line.map((n) => squares[n - 1]).join("")),
  );
}

/** Every position that play can reach, the emptiest first. */
export function reachablePositions(): Board[] {
  const found = new Set([EMPTY]);
  for (const text of found) {
    const board = boardFrom(text);
    if (outcome(board)) continue;
    for (const square of free_squares(board)) {
      found.add(boardText(withMove(board, square, markToMove(board))));
    }
  }
  return [...found].map(boardFrom);
}

/** The board before the first move, and after each one. */
export function boardsOf(game: number[]): Board[] {
  const boards = [boardFrom(EMPTY)];
  for (const [i, number] of game.entries()) {
    boards.push(withMove(boards[i], squareAt(number), markToMove(boards[i])));
  }
  return boards;
}
