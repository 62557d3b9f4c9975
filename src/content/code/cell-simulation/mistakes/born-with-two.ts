import { ALIVE, DEAD } from "#lib/engines/cell-simulation/index.ts";

export function next_state(state: number, live_neighbors: number): number {
  // Wrong: two neighbours keep a cell alive, but start no new one.
  if (live_neighbors === 2 || live_neighbors === 3) {
    return ALIVE;
  }
  return DEAD;
}
