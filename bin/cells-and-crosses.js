#!/usr/bin/env node
// The system's Node may be as old as 20, so this hands over to the package's own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { guardedNode } from "../build/lib/runtime/node/installed.js";
import { endWithThisProcess } from "../build/lib/runtime/node/watchdog.js";

const main = fileURLToPath(new URL("../build/cli/main.js", import.meta.url));
try {
  const child = spawn(guardedNode(), [main, ...process.argv.slice(2)], {
    stdio: "inherit",
  });
  await once(child, "spawn");
  endWithThisProcess(child);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  process.exit(code ?? 1);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exit(1);
}
