import type { Files, Printer } from "../io.ts";
import { type Board, MARK_LIVE } from "./board.ts";

/** Mark as live every cell that the file names. */
export function PopulateBoardFromFile(
  board: Board,
  fileName: string,
  io: Printer & Files,
): void {
  let text: string;
  try {
    text = io.readFile(fileName);
  } catch {
    Report(`The data file '${fileName}' could not be opened.`, io);
    return;
  }

  for (const line of SplitLines(text)) {
    MarkEntry(board, line, io);
  }
}

/** Mark the cell that one line names, or say why that is impossible. */
export function MarkEntry(board: Board, line: string, io: Printer): void {
  const tokens = line.split(/[\s,;]+/).filter((token) => token !== "");
  if (tokens.length === 0) {
    return; // A blank line is not an error.
  }
  if (tokens.length !== 2) {
    Report(`The line '${line.trim()}' is not one row and one column.`, io);
    return;
  }

  const [first, second] = tokens;
  let row: number;
  let col: number;
  try {
    row = ToWholeNumber(first);
    col = ToWholeNumber(second);
  } catch {
    Report(
      `The token '${first}' or '${second}' could not be parsed ` +
        "from the data file.",
      io,
    );
    return;
  }

  // Test both ends: -1 is no more on the board than 10 is.
  if (0 <= row && row < board.length && 0 <= col && col < board[row].length) {
    board[row][col] = MARK_LIVE;
  } else {
    Report(
      `The coordinate (${first}, ${second}) cannot be accessed on the board.`,
      io,
    );
  }
}

/** Turn "7" into 7. Throw an error for anything but a sign and digits. */
export function ToWholeNumber(token: string): number {
  // Number() alone would also accept "1.5", "1e3" and "0x10".
  if (!/^[+-]?[0-9]+$/.test(token)) {
    throw new Error(`not a whole number: ${token}`);
  }
  return Number(token);
}

/** Cut text into lines, however its editor marked the end of a line. */
export function SplitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** Print a message about the data file. */
export function Report(message: string, io: Printer): void {
  // A terminal would obey control characters, so show them as "?".
  io.print(`EXCEPTION: ${message.replace(/(?!\t)\p{Cc}/gu, "?")}`);
}
