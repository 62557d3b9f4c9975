/** Uses a program on real Python, as a person would. None of this knows our checks. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { codeFile } from "../../support/code.ts";
import { PYTHON2 } from "../../support/real-python.ts";
import { readLifeBoard } from "./read-life-board.ts";

const xvfb = spawn("Xvfb", "-displayfd 1 -screen 0 1280x1024x24".split(" "), {
  stdio: ["ignore", "pipe", "ignore"],
});
afterAll(() => xvfb.kill());
const DISPLAY = `:${Number(await once(xvfb.stdout, "data"))}`;

/** The limit is on processor time, so that a busy machine does not look like a hang. */
function run(python, script, files, seconds) {
  const cwd = mkdtempSync(join(tmpdir(), "cells-"));
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(cwd, name), text);
  const limited = `ulimit -t ${seconds}; ulimit -v 1000000; exec "$0" -uB "$1" 2>&1`;
  const { stdout, status } = spawnSync("sh", ["-c", limited, python, script], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, DISPLAY },
  });
  rmSync(cwd, { recursive: true });
  const lastWords =
    status === null ? "it hangs" : stdout.trim().split("\n").at(-1);
  return { screen: stdout, failed: status !== 0 && lastWords };
}

function complaintOf(python, user, files) {
  const script = join(import.meta.dirname, user);
  const { screen, failed } = run(python, script, files, 120);
  if (failed) throw new Error(`${user} itself failed: ${screen || failed}`);
  return screen;
}

/** By assignment: what is seen to go wrong in this program, or "". */
export const USERS = {
  "life-board": (python, text) => {
    const on = (one) =>
      readLifeBoard(text, (script, files) => run(one, script, files, 1));
    // It need work in only one version of Python.
    const complaint = on(python);
    return complaint && python !== PYTHON2 && !on(PYTHON2) ? "" : complaint;
  },
  "noughts-and-crosses": (python, text) =>
    complaintOf(python, "play_noughts.py", {
      "noughtsandcrosses.py": text,
      "play_game.py": codeFile("noughts-and-crosses/solution/play_game.py"),
    }),
  "cell-simulation": (python, text) =>
    complaintOf(python, "watch_simulation.py", { "cells.py": text }),
};

export function compiles(python, text) {
  const check = "import sys; compile(sys.stdin.read(), 'edited', 'exec')";
  return spawnSync(python, ["-Sc", check], { input: text }).status === 0;
}
