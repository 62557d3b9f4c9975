import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  advance,
  create_grid,
  parsePattern,
  population,
  toRle,
} from "../src/lib/engines/cell-simulation/index.ts";
import { median, type Target } from "./measure.ts";

const [SIDE, GENERATIONS, DENSITY] = [1024, 1000, 0.37];

function seconds(action: () => void): number {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    action();
    return (performance.now() - start) / 1000;
  });
  return median(times);
}

/** Needs bgolly, from Debian's golly package. */
export async function life(): Promise<Target[]> {
  const soup = create_grid(SIDE, SIDE, DENSITY);
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const [input, output] = [join(folder, "soup.rle"), join(folder, "end.rle")];
  writeFileSync(
    input,
    toRle(soup).replace("B3/S23", `B3/S23:P${SIDE},${SIDE}`),
  );
  const golly = (generations: number): void => {
    execFileSync(
      "bgolly",
      [
        "-a",
        "QuickLife",
        "-q",
        "-q",
        "-m",
        `${generations}`,
        "-o",
        output,
        input,
      ],
      { stdio: "ignore" },
    );
  };

  // Golly's time to start, read and write is taken off. Ours includes packing and unpacking.
  const overhead = seconds(() => golly(0));
  const theirs = seconds(() => golly(GENERATIONS)) - overhead;
  const expected = population(parsePattern(readFileSync(output, "utf8")));
  rmSync(folder, { recursive: true });
  let end = soup;
  const ours = seconds(() => {
    end = advance(soup, GENERATIONS);
  });
  if (population(end) !== expected)
    throw new Error(
      `Populations differ: ${population(end)} against Golly's ${expected}.`,
    );
  return [
    {
      name: "advance against bgolly, times as fast",
      ratio: theirs / ours,
      atLeast: 5,
      from: `${ours.toFixed(2)} s and ${theirs.toFixed(2)} s; both end with ${expected} cells`,
    },
  ];
}
