from cell_simulation import ALIVE, DEAD


def count_neighbors(grid, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            # Wrong: the centre must be skipped when it is alive too.
            if r == row and c == col and grid[r][c] == DEAD:
                continue
            if r < 0 or r >= len(grid) or c < 0 or c >= len(grid[r]):
                continue
            if grid[r][c] == ALIVE:
                count += 1
    return count
