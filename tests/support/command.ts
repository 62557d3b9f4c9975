import { execFile } from "node:child_process";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { scratchFolder } from "./real-python.ts";

export const MAIN = resolve("src/cli/main.ts");
export const NO_PROCESSES = [
  "--import",
  new URL("no-processes.ts", import.meta.url).href,
];

/** A scratch folder of these files, in which to run `mark`. */
export function desk(files = {}) {
  const folder = scratchFolder();
  const write = (name, bytes) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  };
  for (const [name, bytes] of Object.entries(files)) write(name, bytes);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  /** Runs `mark` after these words, which end in the command's script. */
  const markUnder = ([program, ...first], ...args) =>
    new Promise((done) => {
      execFile(
        program,
        [...first, "mark", ...args],
        { cwd: folder },
        (error, stdout, stderr) =>
          done({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  return {
    folder,
    write,
    read,
    marks: () => JSON.parse(read("out/marks.json")).submissions,
    /** Every file under a folder, by its path there. */
    contents: (top) =>
      Object.fromEntries(
        readdirSync(join(folder, top), { recursive: true })
          .filter((name) => statSync(join(folder, top, name)).isFile())
          .map((name) => [name, read(join(top, name))]),
      ),
    markUnder,
    mark: (...args) => markUnder([process.execPath, MAIN], ...args),
    /** Fails if the command tries to start a process, as it must to run a student's code. */
    markWithoutPython: (...args) =>
      markUnder([process.execPath, ...NO_PROCESSES, MAIN], ...args),
  };
}
