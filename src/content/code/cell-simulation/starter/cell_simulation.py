"""Cells living and dying on a microscope slide. Write the six functions.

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
    pass


def count_neighbors(grid, row, col):
    """Return how many of the cells around this one are alive."""
    pass


def next_state(state, live_neighbors):
    """Return what one cell will be in the next generation."""
    pass


def next_generation(grid):
    """Return a new grid, one generation on. The old grid is not changed."""
    pass


def draw_grid(canvas, grid):
    """Draw one circle for each cell: yellow if alive, black if dead."""
    pass


def main():
    """Open the window and show a generation every second."""
    pass


if __name__ == "__main__":
    main()
