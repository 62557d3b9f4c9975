import {
  type Board,
  outcome,
  type Prospect,
  squareAt,
  squareNumber,
  winningLines,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { COLOURS, label, type Pen } from "../pen.ts";

export const SQUARE = 120;
export const SIDE = 390;

export function corner(row: number, col: number): [x: number, y: number] {
  return [15 + col * SQUARE, 15 + row * SQUARE];
}

function centre(row: number, col: number): [x: number, y: number] {
  return corner(row + 0.5, col + 0.5);
}

export function drawGame(p: Pen, board: Board): void {
  p.background(COLOURS.panel);
  p.noFill();
  p.stroke(COLOURS.line);
  p.strokeWeight(4);
  for (const i of [1, 2]) {
    p.line(...corner(i, 0.05), ...corner(i, 2.95));
    p.line(...corner(0.05, i), ...corner(2.95, i));
  }

  p.strokeWeight(11);
  for (const [row, marks] of board.entries()) {
    for (const [col, mark] of marks.entries()) {
      const [x, y] = centre(row, col);
      p.stroke(mark === "X" ? COLOURS.cross : COLOURS.nought);
      if (mark === "X") {
        p.line(x - 28, y - 28, x + 28, y + 28);
        p.line(x + 28, y - 28, x - 28, y + 28);
      } else if (mark === "O") {
        p.circle(x, y, 66);
      } else {
        label(p, squareNumber([row, col]), x - 42, y - 40, 18, COLOURS.faint);
      }
    }
  }

  p.stroke(COLOURS.yellow);
  for (const [first, , last] of winningLines(board)) {
    p.line(...centre(...squareAt(first)), ...centre(...squareAt(last)));
  }
}

const RESULT_COLOURS = {
  win: COLOURS.yellow,
  draw: COLOURS.text,
  loss: COLOURS.cross,
};

/** Labels each free square with where it leads, and rings the one that was chosen. */
export function drawProspects(p: Pen, all: Prospect[], chosen?: number): void {
  for (const { square, result, moves } of all) {
    const [x, y] = centre(...square);
    label(p, result, x, y - 6, 28, RESULT_COLOURS[result]);
    label(p, `in ${moves}`, x, y + 24, 20, RESULT_COLOURS[result]);
  }
  if (!chosen) return;
  p.noFill();
  p.stroke(COLOURS.nought);
  p.strokeWeight(4);
  const [left, top] = corner(...squareAt(chosen));
  p.rect(left + 6, top + 6, SQUARE - 12, SQUARE - 12, 14);
}

/** How the game ended, or "" while it goes on. */
export function resultInWords(board: Board): string {
  const result = outcome(board);
  if (result === null) return "";
  return result === "draw"
    ? "A draw."
    : `${result} wins on ${winningLines(board)[0].join(", ")}.`;
}
