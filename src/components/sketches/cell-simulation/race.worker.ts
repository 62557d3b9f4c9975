import {
  create_grid,
  DENSITY,
  population,
  RACERS,
} from "#lib/engines/cell-simulation/index.ts";

export interface Lap {
  name: string;
  milliseconds: number;
  population: number;
}

addEventListener(
  "message",
  ({ data }: MessageEvent<{ side: number; generations: number }>) => {
    const start = create_grid(data.side, data.side, DENSITY);
    for (const [name, racer] of Object.entries(RACERS)) {
      const began = performance.now();
      const end = racer(start, data.generations);
      postMessage({
        name,
        milliseconds: performance.now() - began,
        population: population(end),
      } satisfies Lap);
    }
  },
);
