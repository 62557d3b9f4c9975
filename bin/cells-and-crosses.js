#!/usr/bin/env node
// The system's Node may be as old as 20, so this hands over to the package's own.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { guardedNode } from "../build/lib/runtime/node/guarded-process.js";

const node = guardedNode();
if (!existsSync(node)) {
  console.error(
    'error: The npm package "node" was installed without its script, so nothing can run. Allow it, then run: npm rebuild node',
  );
  process.exit(1);
}

const main = fileURLToPath(new URL("../build/cli/main.js", import.meta.url));
const child = spawn(node, [main, ...process.argv.slice(2)], {
  stdio: "inherit",
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));
