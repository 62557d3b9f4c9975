from cell_simulation import ALIVE, DEAD


def next_state(state, live_neighbors):
    if state == ALIVE and live_neighbors < 2:
        return DEAD  # isolation
    if state == ALIVE and live_neighbors > 3:
        return DEAD  # overpopulation
    # Wrong: two neighbours keep a cell alive, but start no new one.
    if state == DEAD and live_neighbors in (2, 3):
        return ALIVE  # birth
    return state
