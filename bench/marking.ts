import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, type Target } from "./measure.ts";

const CLASS = "tests/fixtures/class/noughts-and-crosses";

/** Seconds for a new process to load Pyodide and run a line. */
function coldStart(): number {
  const start = performance.now();
  execFileSync(process.execPath, [
    "-e",
    'import("pyodide").then((m) => m.loadPyodide()).then((p) => p.runPython("1"))',
  ]);
  return (performance.now() - start) / 1000;
}

/** Megabytes held by a process and its children. Linux only. */
function residentMemory(pid: number | string): number {
  try {
    const own =
      Number(
        readFileSync(`/proc/${pid}/status`, "utf8").match(
          /VmRSS:\s+(\d+)/,
        )?.[1] ?? 0,
      ) / 1000;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
      .split(" ")
      .filter(Boolean);
    return children.reduce((sum, child) => sum + residentMemory(child), own);
  } catch {
    return 0; // It has just ended.
  }
}

async function markCopies(
  count: number,
): Promise<{ seconds: number; megabytes: number }> {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const students = readdirSync(CLASS);
  for (let i = 0; i < count; i++)
    cpSync(
      join(CLASS, students[i % students.length]),
      join(folder, "class", `s${i}`),
      { recursive: true },
    );

  const start = performance.now();
  const args = [
    "src/cli/main.ts",
    "mark",
    "noughts-and-crosses",
    join(folder, "class"),
    "--out",
    join(folder, "out"),
  ];
  const marker = spawn(process.execPath, args, { stdio: "ignore" });
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, residentMemory(marker.pid ?? 0));
  }, 100);
  const [code] = await once(marker, "exit");
  const seconds = (performance.now() - start) / 1000;
  clearInterval(sampler);
  rmSync(folder, { recursive: true });
  if (code !== 0) throw new Error("The marker failed.");
  return { seconds, megabytes };
}

export async function marking(): Promise<Target[]> {
  const cold = median(Array.from({ length: 5 }, coldStart));
  const [small, large] = [await markCopies(20), await markCopies(200)];
  return [
    {
      name: "Marking one of 200 submissions, in cold starts",
      ratio: large.seconds / 200 / cold,
      atMost: 0.6,
      from: `${large.seconds.toFixed(0)} s for 200; cold start ${cold.toFixed(2)} s`,
    },
    {
      name: "Peak memory for 200 submissions, against 20",
      ratio: large.megabytes / small.megabytes,
      atMost: 1.25,
      from: `${large.megabytes.toFixed(0)} MB and ${small.megabytes.toFixed(0)} MB, children included`,
    },
  ];
}
