from cell_simulation import ALIVE, CELL_SIZE


def draw_grid(canvas, grid):
    canvas.delete("all")
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            # Wrong: x comes from the column, and y from the row.
            x, y = row * CELL_SIZE, col * CELL_SIZE
            colour = "yellow" if grid[row][col] == ALIVE else "black"
            canvas.create_oval(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)
