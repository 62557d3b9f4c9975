import { COLS, type Grid, ROWS } from "../grid.ts";
import { PatternError } from "./live-cells.ts";

const DIGITS = "0123456789abcdefghijklmnopqrstuv";
const CELLS_A_DIGIT = 5;

/** The whole slide as letters and digits, which survive being pasted anywhere. */
export function toLinkText(grid: Grid): string {
  const groups =
    grid
      .flat()
      .join("")
      .match(new RegExp(`.{${CELLS_A_DIGIT}}`, "g")) ?? [];
  return groups.map((bits) => DIGITS[Number.parseInt(bits, 2)]).join("");
}

export function fromLinkText(text: string): Grid {
  if (text.length !== (ROWS * COLS) / CELLS_A_DIGIT || /[^0-9a-v]/.test(text)) {
    throw new PatternError(
      "The link is cut short or damaged, so its board was not loaded.",
    );
  }
  const bits = [...text]
    .map((digit) =>
      DIGITS.indexOf(digit).toString(2).padStart(CELLS_A_DIGIT, "0"),
    )
    .join("");
  return Array.from({ length: ROWS }, (_, row) =>
    [...bits.slice(row * COLS, (row + 1) * COLS)].map(Number),
  );
}
