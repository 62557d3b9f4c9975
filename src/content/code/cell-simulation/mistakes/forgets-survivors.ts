import { ALIVE, DEAD } from "#lib/engines/cell-simulation/index.ts";

export function next_state(state: number, live_neighbors: number): number {
  if (state === ALIVE && live_neighbors < 2) {
    return DEAD; // isolation
  }
  if (state === ALIVE && live_neighbors > 3) {
    return DEAD; // overpopulation
  }
  if (state === DEAD && live_neighbors === 3) {
    return ALIVE; // birth
  }
  // Wrong: if no rule applies, the cell stays as it is.
  return DEAD;
}
