/** Where the packages that the guard needs are. */

import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export function packageFolder(name: string, from = import.meta.url): string {
  return dirname(
    realpathSync(createRequire(from).resolve(`${name}/package.json`)),
  );
}

/** The guard needs Node 26, whichever Node started this program. */
export function guardedNode(): string {
  const node = join(
    packageFolder("node"),
    "bin",
    process.platform === "win32" ? "node.exe" : "node",
  );
  if (!existsSync(node))
    throw new Error(
      'The npm package "node" was installed without its script, so its program is missing. Allow install scripts, then run: npm rebuild node',
    );
  return node;
}
