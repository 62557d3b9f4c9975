"""What each practice cell starts with."""


def advance_flat(grid, generations):
    """Return the grid after this many generations, working on one flat list.

    A live cell is 1 and a dead one is 0. The old grid is not changed.
    """
    pass


def next_wrapped(grid):
    """Return a new grid, one generation on, where opposite edges touch."""
    pass
