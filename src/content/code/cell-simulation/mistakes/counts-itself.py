from cell_simulation import ALIVE


def count_neighbors(grid, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if r < 0 or r >= len(grid) or c < 0 or c >= len(grid[r]):
                continue  # There is nothing beyond the edge.
            # Wrong: one of these nine cells is the cell itself.
            if grid[r][c] == ALIVE:
                count += 1
    return count
