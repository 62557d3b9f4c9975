"""Cells living and dying on a microscope slide.

Run it with Python 3: python3 cell_simulation.py
"""

import random
import tkinter

ROWS = 30
COLS = 40
ALIVE = 1
DEAD = 0
CELL_SIZE = 25
WIDTH = COLS * CELL_SIZE
HEIGHT = ROWS * CELL_SIZE
BACKGROUND = "gray"
DENSITY = 0.3
DELAY_MS = 1000


def create_grid(rows, cols, density):
    """Return a new grid where each cell is alive with probability density."""
    grid = []
    for r in range(rows):
        row = []
        for c in range(cols):
            roll = random.random()
            if roll < density:
                row.append(ALIVE)
            else:
                row.append(DEAD)
        grid.append(row)
    return grid


def count_neighbors(grid, row, col):
    """Return how many of the cells around this one are alive."""
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if r == row and c == col:
                continue  # A cell is not its own neighbour.
            if r < 0 or r >= len(grid) or c < 0 or c >= len(grid[r]):
                continue  # There is nothing beyond the edge.
            if grid[r][c] == ALIVE:
                count += 1
    return count


def next_state(state, live_neighbors):
    """Return what one cell will be in the next generation."""
    if state == ALIVE and live_neighbors < 2:
        return DEAD  # isolation
    if state == ALIVE and live_neighbors > 3:
        return DEAD  # overpopulation
    if state == DEAD and live_neighbors == 3:
        return ALIVE  # birth
    return state


def next_generation(grid):
    """Return a new grid, one generation on. The old grid is not changed."""
    new_grid = []
    for row in range(len(grid)):
        new_row = []
        for col in range(len(grid[row])):
            live_neighbors = count_neighbors(grid, row, col)
            new_row.append(next_state(grid[row][col], live_neighbors))
        new_grid.append(new_row)
    return new_grid


def draw_grid(canvas, grid):
    """Draw one circle for each cell: yellow if alive, black if dead."""
    canvas.delete("all")
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            x = col * CELL_SIZE  # Columns go across.
            y = row * CELL_SIZE  # Rows go down.
            colour = "yellow" if grid[row][col] == ALIVE else "black"
            canvas.create_oval(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)


def main():
    """Open the window and show a generation every second."""
    window = tkinter.Tk()
    window.title("Cell simulation")
    canvas = tkinter.Canvas(window, width=WIDTH, height=HEIGHT,
                            background=BACKGROUND, highlightthickness=0)
    canvas.pack()

    def show(grid):
        draw_grid(canvas, grid)
        window.after(DELAY_MS, show, next_generation(grid))

    show(create_grid(ROWS, COLS, DENSITY))
    window.mainloop()


if __name__ == "__main__":
    main()
