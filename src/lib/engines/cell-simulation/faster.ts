import type { Grid } from "./grid.ts";

/** The same rules on one flat array, with a dead border round the grid. */
export function advance_flat(grid: Grid, generations: number): Grid {
  const cols = grid[0]?.length ?? 0;
  const width = cols + 2;
  let cells = new Uint8Array((grid.length + 2) * width);
  let next = new Uint8Array(cells.length);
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
        next[i] = count === 3 || (count === 2 && cells[i] === 1) ? 1 : 0;
      }
    }
    [cells, next] = [next, cells];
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

/** For every cell at once, add it to its left and right neighbours. */
export function add_across(
  words: Int32Array,
  ones: Int32Array,
  twos: Int32Array,
): void {
  for (let i = 1; i < words.length - 1; i++) {
    const own = words[i];
    const left = (own << 1) | (words[i - 1] >>> 31);
    const right = (own >>> 1) | (words[i + 1] << 31);
    ones[i] = left ^ own ^ right;
    twos[i] = (left & right) | (own & (left ^ right));
  }
}

/** Add three rows of those sums, and apply the rules to the total. */
export function add_down(
  words: Int32Array,
  ones: Int32Array,
  twos: Int32Array,
  inside: Int32Array,
  width: number,
): void {
  for (let i = width; i < words.length - width; i++) {
    const a = ones[i - width];
    const b = ones[i];
    const c = ones[i + width];
    const odd = a ^ b ^ c;
    const carry = (a & c) | (b & (a ^ c));

    const x = twos[i - width];
    const y = twos[i];
    const z = twos[i + width];
    const two = x ^ y ^ z;
    const four = (x & z) | (y & (x ^ z));

    const is_three = odd & (two ^ carry) & ~four;
    const is_four = ~odd & ~(two ^ carry) & (four ^ (two & carry));
    words[i] = (is_three | (is_four & words[i])) & inside[i];
  }
}

/** Return what next_generation would, after this many calls. */
export function advance(grid: Grid, generations: number): Grid {
  const cols = grid[0]?.length ?? 0;
  const width = Math.ceil(cols / 32) + 1;
  const words = pack(grid, width);
  // Without this mask, cells would be born beyond the edge.
  const inside = pack(
    new Array(grid.length).fill(new Array(cols).fill(1)),
    width,
  );
  const ones = new Int32Array(words.length);
  const twos = new Int32Array(words.length);

  for (let turn = 0; turn < generations; turn++) {
    add_across(words, ones, twos);
    add_down(words, ones, twos, inside, width);
  }
  return grid.map((cells, row) =>
    cells.map(
      (_, col) => (words[(row + 1) * width + (col >> 5)] >>> (col & 31)) & 1,
    ),
  );
}
