from cell_simulation import count_neighbors, next_state


def next_generation(grid):
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            live_neighbors = count_neighbors(grid, row, col)
            # Wrong: the next cell will count this new value.
            grid[row][col] = next_state(grid[row][col], live_neighbors)
    return grid
