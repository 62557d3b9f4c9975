from cell_simulation import count_neighbors, next_state


def next_generation(grid):
    # Wrong: this makes no new grid. It gives the old one a second name.
    new_grid = grid
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            live_neighbors = count_neighbors(grid, row, col)
            new_grid[row][col] = next_state(grid[row][col], live_neighbors)
    return new_grid
