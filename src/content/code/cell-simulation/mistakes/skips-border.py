from cell_simulation import count_neighbors, next_state


def next_generation(grid):
    new_grid = [list(row) for row in grid]
    # Wrong: this loop leaves out the first and last row.
    for row in range(1, len(grid) - 1):
        # Wrong: this loop leaves out the first and last column.
        for col in range(1, len(grid[row]) - 1):
            live_neighbors = count_neighbors(grid, row, col)
            new_grid[row][col] = next_state(grid[row][col], live_neighbors)
    return new_grid
