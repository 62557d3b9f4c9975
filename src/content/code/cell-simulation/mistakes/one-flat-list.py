def advance_flat(grid, generations):
    cols = len(grid[0])
    width = cols + 2
    cells = [0] * ((len(grid) + 2) * width)
    # Wrong: this makes no second list. It gives the first one another name.
    following = cells
    starts = [(row + 1) * width + 1 for row in range(len(grid))]
    for row, start in enumerate(starts):
        cells[start:start + cols] = grid[row]

    for turn in range(generations):
        for start in starts:
            for i in range(start, start + cols):
                up = i - width
                down = i + width
                count = cells[up - 1] + cells[up] + cells[up + 1]
                count += cells[i - 1] + cells[i + 1]
                count += cells[down - 1] + cells[down] + cells[down + 1]
                following[i] = int(count == 3 or (count == 2 and cells[i] == 1))
        cells, following = following, cells
    return [cells[start:start + cols] for start in starts]
