import { ALIVE, create_grid, DEAD, type Grid } from "./grid.ts";

/** A grid from rows of text, where "O" is alive. Short rows are padded. */
export function gridFrom(rows: string[]): Grid {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return rows.map((row) =>
    [...row.padEnd(width)].map((cell) => (cell === "O" ? ALIVE : DEAD)),
  );
}

export function gridText(grid: Grid): string[] {
  return grid.map((row) =>
    row.map((cell) => (cell === ALIVE ? "O" : ".")).join(""),
  );
}

export function population(grid: Grid): number {
  return grid.flat().filter((cell) => cell === ALIVE).length;
}

export function withCell(
  grid: Grid,
  row: number,
  col: number,
  state: number,
): Grid {
  return grid.with(row, grid[row].with(col, state));
}

/** An empty grid of this size with the pattern, which must fit, in its middle. */
export function centred(pattern: Grid, rows: number, cols: number): Grid {
  const grid = create_grid(rows, cols, 0);
  const top = Math.floor((rows - pattern.length) / 2);
  for (const [row, cells] of pattern.entries()) {
    const left = Math.floor((cols - cells.length) / 2);
    grid[top + row].splice(left, cells.length, ...cells);
  }
  return grid;
}

export const PATTERNS: Record<string, string[]> = {
  Block: ["OO", "OO"],
  Blinker: ["OOO"],
  Glider: [".O.", "..O", "OOO"],
  "R-pentomino": [".OO", "OO.", ".O."],
  Pentadecathlon: ["..O....O..", "OO.OOOO.OO", "..O....O.."],
  "Gosper glider gun": [
    "........................O...........",
    "......................O.O...........",
    "............OO......OO............OO",
    "...........O...O....OO............OO",
    "OO........O.....O...OO..............",
    "OO........O...O.OO....O.O...........",
    "..........O.....O.......O...........",
    "...........O...O....................",
    "............OO......................",
  ],
};
