from cell_simulation import ALIVE, DEAD


def next_state(state, live_neighbors):
    if state == ALIVE and live_neighbors < 2:
        return DEAD  # isolation
    if state == ALIVE and live_neighbors > 3:
        return DEAD  # overpopulation
    if state == DEAD and live_neighbors == 3:
        return ALIVE  # birth
    # Wrong: if no rule applies, the cell stays as it is.
    return DEAD
