import type { Grid } from "./grid.ts";

/** The same rules on one flat array, with a dead border round the grid. */
export function advance_flat(grid: Grid, generations: number): Grid {
  const cols = grid[0]?.length ?? 0;
  const width = cols + 2;
  let cells = new Uint8Array((grid.length + 2) * width);
  let following = new Uint8Array(cells.length);
  const starts = grid.map((_, row) => (row + 1) * width + 1);
  for (const [row, start] of starts.entries()) {
    cells.set(grid[row], start);
  }

  for (let turn = 0; turn < generations; turn++) {
    for (const start of starts) {
      for (let i = start; i < start + cols; i++) {
        const up = i - width;
        const down = i + width;
        let count = cells[up - 1] + cells[up] + cells[up + 1];
        count += cells[i - 1] + cells[i + 1];
        count += cells[down - 1] + cells[down] + cells[down + 1];
        following[i] = count === 3 || (count === 2 && cells[i] === 1) ? 1 : 0;
      }
    }
    [cells, following] = [following, cells];
  }
  return starts.map((start) => [...cells.subarray(start, start + cols)]);
}

/** Put 32 cells in each word. Empty words go between the rows and round them. */
export function pack(grid: Grid, width: number): Int32Array {
  const words = new Int32Array((grid.length + 2) * width);
  for (let row = 0; row < grid.length; row++) {
    const cells = grid[row];
    for (let col = 0; col < cells.length; col++) {
      words[(row + 1) * width + (col >> 5)] |= cells[col] << (col & 31);
    }
  }
  return words;
}

/** Go down one column of words, and write their next generation. */
export function sweep(
  words: Int32Array,
  following: Int32Array,
  column: number,
  width: number,
  inside: number,
): void {
  let [ones_above, twos_above, ones_here, twos_here, here] = [0, 0, 0, 0, 0];
  const end = words.length - 1;
  for (let i = width + column; i < end; i += width) {
    const below = words[i];
    const left = (below << 1) | (words[i - 1] >>> 31);
    const right = (below >>> 1) | (words[i + 1] << 31);
    const sides = left ^ right;
    const ones = sides ^ below;
    const twos = (left & right) | (sides & below);

    const odd = ones_above ^ ones ^ ones_here;
    const carry = (ones_above & ones) | ((ones_above ^ ones) & ones_here);
    const pair = twos_above ^ twos ^ twos_here;
    const quad = (twos_above & twos) | ((twos_above ^ twos) & twos_here);
    const two = pair ^ carry;
    const four = quad ^ (pair & carry);

    const three_or_four = (two ^ four) & (odd ^ four);
    following[i - width] = three_or_four & (odd | here) & inside;

    ones_above = ones_here;
    twos_above = twos_here;
    ones_here = ones;
    twos_here = twos;
    here = below;
  }
}

/** Return what next_generation would, after this many calls. */
export function advance(grid: Grid, generations: number): Grid {
  const cols = grid[0]?.length ?? 0;
  const width = Math.ceil(cols / 32) + 1;
  let words = pack(grid, width);
  let following: Int32Array = new Int32Array(words.length);
  // A row of live cells marks the real bits, so that none is born past the edge.
  const inside = pack([new Array(cols).fill(1)], width).subarray(width);

  for (let turn = 0; turn < generations; turn++) {
    for (let column = 0; column < width - 1; column++) {
      sweep(words, following, column, width, inside[column]);
    }
    [words, following] = [following, words];
  }
  return grid.map((cells, row) =>
    cells.map(
      (_, col) => (words[(row + 1) * width + (col >> 5)] >>> (col & 31)) & 1,
    ),
  );
}
