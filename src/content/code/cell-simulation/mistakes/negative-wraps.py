from cell_simulation import ALIVE


def count_neighbors(grid, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if r == row and c == col:
                continue
            # Wrong: -1 gets past this test, and means "the last".
            if r >= len(grid) or c >= len(grid[0]):
                continue
            if grid[r][c] == ALIVE:
                count += 1
    return count
