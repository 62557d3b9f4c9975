import random

from cell_simulation import ALIVE, DEAD


def create_grid(rows, cols, density):
    grid = []
    row = []
    for c in range(cols):
        roll = random.random()
        if roll < density:
            row.append(ALIVE)
        else:
            row.append(DEAD)
    for r in range(rows):
        # Wrong: this adds the same list every time.
        grid.append(row)
    return grid
