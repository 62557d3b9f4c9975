import type { Files, Printer } from "../io.ts";
import { type Board, MARK_LIVE } from "./board.ts";

/** Mark as live every cell that the file names. */
export function PopulateBoardFromFile(
  board: Board,
  fileName: string,
  io: Printer & Files,
): void {
  let lines: string[];
  try {
    lines = ReadLines(fileName, io);
  } catch {
    Report(`The data file '${fileName}' could not be opened.`, io);
    return;
  }

  for (const line of lines) {
    MarkEntry(board, line, io);
  }
}

/** Mark the cell that one line names, or say why that is impossible. */
export function MarkEntry(board: Board, line: string, io: Printer): void {
  const tokens = SplitTokens(line);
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

/** Return the lines of a text file, whichever editor saved it. */
export function ReadLines(fileName: string, io: Files): string[] {
  const text = io.readFile(fileName);
  return SplitLines(text);
}

/** Cut text into lines, however its editor marked the end of a line. */
export function SplitLines(text: string): string[] {
  return text.replaceAll("\r\n", "\n").replaceAll("\r", "\n").split("\n");
}

/** Cut a line at its spaces, tabs, commas and semicolons. */
export function SplitTokens(line: string): string[] {
  const spaced = line.replaceAll(",", " ").replaceAll(";", " ");
  return SplitAtSpaces(spaced);
}

/** Cut text at every kind of space, and keep no empty pieces. */
export function SplitAtSpaces(text: string): string[] {
  let plain = "";
  for (const character of text) {
    // trim() leaves nothing of a tab, or of any other kind of space.
    plain += character.trim() === "" ? " " : character;
  }
  return plain.split(" ").filter((piece) => piece !== "");
}

/** Turn "7" into 7. Throw an error for anything but a sign and digits. */
export function ToWholeNumber(token: string): number {
  // Number() alone would also accept "1.5" and "1e3".
  for (const character of token) {
    if (!"+-0123456789".includes(character)) {
      throw new Error("not a whole number");
    }
  }
  // BigInt() throws for "-" or "1-2", where Number() would give NaN.
  return Number(BigInt(token));
}

/** Print a message about the data file. */
export function Report(message: string, io: Printer): void {
  io.print(`EXCEPTION: ${Printable(message)}`);
}

/** Return the text with "?" for each character that a terminal would obey. */
export function Printable(text: string): string {
  let shown = "";
  for (const character of text) {
    // Every character has a number. These ones are commands, such as "beep".
    const code = character.charCodeAt(0);
    if ((code < 32 || (127 <= code && code < 160)) && character !== "\t") {
      shown += "?";
    } else {
      shown += character;
    }
  }
  return shown;
}
