import random

from cell_simulation import ALIVE, DEAD


def create_grid(rows, cols, density):
    grid = []
    for r in range(rows):
        row = []
        for c in range(cols):
            roll = random.random()
            # Wrong: this makes density the chance of being dead.
            if roll >= density:
                row.append(ALIVE)
            else:
                row.append(DEAD)
        grid.append(row)
    return grid
