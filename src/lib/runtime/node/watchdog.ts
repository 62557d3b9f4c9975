/**
 * A process that is killed outright cannot end its children, and a child that is looping inside C
 * cannot notice that it is alone. So one more small process watches for them all.
 */

import { type ChildProcess, spawn } from "node:child_process";
import { extname } from "node:path";
import type { Writable } from "node:stream";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(
  new URL(`watchdog-process${extname(import.meta.url)}`, import.meta.url),
);

const running = new Set<ChildProcess>();
let watchdog: Writable | undefined;

function startWatchdog(): Writable {
  const started = spawn(process.execPath, [SCRIPT], {
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
  });
  started.unref();
  // If it is lost, the next report starts another.
  const forget = (): void => {
    if (watchdog === started.stdin) watchdog = undefined;
  };
  started.on("error", forget).on("exit", forget);
  return started.stdin.on("error", forget);
}

function report(): void {
  watchdog ??= startWatchdog();
  watchdog.write(`${JSON.stringify([...running].map(({ pid }) => pid))}\n`);
}

/** Has a running child killed when this process ends, however it ends. */
export function endWithThisProcess(child: ChildProcess): void {
  running.add(child);
  report();
  child.on("exit", () => {
    running.delete(child);
    report();
  });
}
