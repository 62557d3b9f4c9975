from cell_simulation import ALIVE, CELL_SIZE


def draw_grid(canvas, grid):
    canvas.delete("all")
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            # Wrong: x goes across, so it comes from the column.
            x = row * CELL_SIZE
            # Wrong: y goes down, so it comes from the row.
            y = col * CELL_SIZE
            colour = "yellow" if grid[row][col] == ALIVE else "black"
            canvas.create_oval(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)
