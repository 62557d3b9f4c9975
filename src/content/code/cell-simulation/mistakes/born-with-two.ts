import { ALIVE, DEAD } from "#lib/engines/cell-simulation/index.ts";

export function next_state(state: number, live_neighbors: number): number {
  if (state === ALIVE && live_neighbors < 2) {
    return DEAD; // isolation
  }
  if (state === ALIVE && live_neighbors > 3) {
    return DEAD; // overpopulation
  }
  // Wrong: two neighbours keep a cell alive, but start no new one.
  if (state === DEAD && [2, 3].includes(live_neighbors)) {
    return ALIVE; // birth
  }
  return state;
}
