import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const CODE = fileURLToPath(
  new URL("../../src/content/code/", import.meta.url),
);

export const codeFile = (path) => readFileSync(`${CODE}${path}`, "utf8");

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const SEEDED = { seed: 1970, numRuns: 100 };
