import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { scratchFolder } from "./real-python.ts";

export const MAIN = resolve("src/cli/main.ts");

/** A scratch folder of these files, in which to run `mark`. */
export function desk(files = {}) {
  const folder = scratchFolder();
  const write = (name, bytes) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  };
  for (const [name, bytes] of Object.entries(files)) write(name, bytes);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return {
    folder,
    write,
    read,
    marks: () => JSON.parse(read("out/marks.json")).submissions,
    mark: (...args) =>
      new Promise((done) => {
        execFile(
          process.execPath,
          [MAIN, "mark", ...args],
          { cwd: folder },
          (error, stdout, stderr) =>
            done({ code: error?.code ?? 0, stdout, stderr }),
        );
      }),
  };
}
