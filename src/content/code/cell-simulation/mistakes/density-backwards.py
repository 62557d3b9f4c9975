import random

from cell_simulation import ALIVE, DEAD


def create_grid(rows, cols, density):
    grid = []
    for _ in range(rows):
        row = []
        for _ in range(cols):
            # Wrong: this is the chance of being dead.
            if random.random() >= density:
                row.append(ALIVE)
            else:
                row.append(DEAD)
        grid.append(row)
    return grid
