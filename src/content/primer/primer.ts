import type { Printer } from "#lib/engines/io.ts";

export function explore(row: number, col: number, io: Printer): void {
  const board = [
    ["a", "b", "c"],
    ["d", "e", "f"],
  ];
  io.print(`rows: ${board.length}`);
  io.print(`columns: ${board[0].length}`);
  io.print(`found: ${board[row][col]}`);
  board[row][col] = "X";
  for (const cells of board) {
    io.print(cells.join(" "));
  }
}

export function double_and_return(number: number): number {
  return number * 2;
}

export function double_and_print(number: number, io: Printer): void {
  io.print(`${number * 2}`);
}
