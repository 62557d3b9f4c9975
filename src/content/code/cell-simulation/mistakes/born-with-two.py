from cell_simulation import ALIVE, DEAD


def next_state(state, live_neighbors):
    # Wrong: two neighbours keep a cell alive, but start no new one.
    if live_neighbors in (2, 3):
        return ALIVE
    return DEAD
