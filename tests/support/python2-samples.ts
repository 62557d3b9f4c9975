import { globSync } from "node:fs";
import { INPUT_FILE } from "#lib/engines/life-board/index.ts";
import { codeFile, fixture } from "./code.ts";

export const FILES = {
  [INPUT_FILE]: codeFile(`life-board/solution/${INPUT_FILE}`),
};

/** What real 2.7 printed for each sample. `npm run test:real-python -- -u` records it again. */
export const RECORDING = "python2/printed-by-2.7.json";

export const SAMPLES = Object.fromEntries([
  ...fixture("python2/corners.txt")
    .split("#---\n")
    .map((text, index) => [`corner ${index + 1}`, text]),
  ...globSync("class/life-board/py2-*/*.py", { cwd: "tests/fixtures" })
    .filter((path) => !path.includes("crash"))
    .sort()
    .map((path) => [path.split(/[\\/]/)[2], fixture(path)]),
]);
