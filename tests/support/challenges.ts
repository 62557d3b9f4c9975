/** Our solutions to the challenges. They are kept here so that the built site has none. */
export const CHALLENGES = {
  "life-board": {
    python: `def SaveBoardToFile(board, fileName):
    text = ""
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == MARK_LIVE:
                text += str(row) + " " + str(col) + "\\n"
    with open(fileName, "w") as file:
        file.write(text)
`,
    typescript: `function SaveBoardToFile(board: Board, fileName: string, io: Files): void {
  let text = "";
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      if (board[row][col] == MARK_LIVE) {
        text += String(row) + " " + String(col) + "\\n";
      }
    }
  }
  io.writeFile(fileName, text);
}
`,
  },
  "noughts-and-crosses": {
    python: `def wins_any_size(board, mark):
    size = len(board)
    def full(square):
        return all(square(i) == mark for i in range(size))
    for n in range(size):
        if full(lambda i: board[n][i]) or full(lambda i: board[i][n]):
            return True
    return full(lambda i: board[i][i]) or full(lambda i: board[i][size - 1 - i])
`,
    typescript: `function wins_any_size(board: Board, mark: string): boolean {
  const size = board.length;
  const full = (square) => [...Array(size).keys()].every((i) => square(i) == mark);
  for (let n = 0; n < size; n++) {
    if (full((i) => board[n][i]) || full((i) => board[i][n])) return true;
  }
  return full((i) => board[i][i]) || full((i) => board[i][size - 1 - i]);
}
`,
  },
  "cell-simulation": {
    python: `def count_wrapped(grid, row, col):
    rows, cols = len(grid), len(grid[0])
    count = 0 - grid[row][col]
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            count += grid[(r + rows) % rows][(c + cols) % cols]
    return count


def next_wrapped(grid):
    return [[next_state(grid[row][col], count_wrapped(grid, row, col))
             for col in range(len(grid[0]))] for row in range(len(grid))]
`,
    typescript: `function count_wrapped(grid: Grid, row: number, col: number): number {
  const [rows, cols] = [grid.length, grid[0].length];
  let count = 0 - grid[row][col];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      count += grid[(r + rows) % rows][(c + cols) % cols];
    }
  }
  return count;
}

function next_wrapped(grid: Grid): Grid {
  return grid.map((cells, row) =>
    cells.map((cell, col) => next_state(cell, count_wrapped(grid, row, col))),
  );
}
`,
  },
};
