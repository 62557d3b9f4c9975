import random

from cell_simulation import ALIVE, DEAD


def create_grid(rows, cols, density):
    row = [ALIVE if random.random() < density else DEAD for _ in range(cols)]
    # Wrong: every row of the grid is this one list.
    return [row] * rows
