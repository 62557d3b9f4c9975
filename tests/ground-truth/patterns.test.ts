import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  parsePattern,
  population,
} from "#lib/engines/cell-simulation/index.ts";

const read = (name) =>
  readFileSync(`${process.env.GROUND_TRUTH}/patterns/${name}`, "utf8");
const rows = read("expected.tsv")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

test.each(rows)("%s is %s x %s, with %s live cells", (name, ...expected) => {
  const grid = parsePattern(read(name));
  expect([grid[0]?.length ?? 0, grid.length, population(grid)]).toEqual(
    expected.slice(0, 3).map(Number),
  );
});
