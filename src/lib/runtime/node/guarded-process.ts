import { type ChildProcess, spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import type { Duplex } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LIMITS } from "../limits.ts";

const here = fileURLToPath(import.meta.url);
const CHILD = join(dirname(here), `child${extname(here)}`);
const WASM_PAGE = 65_536;
/** The largest frame is the snapshot of the interpreter's memory. */
const MAX_FRAME_BYTES = 100_000_000;

/**
 * A child lives for a second or two, so V8's usual optimising costs more than it saves.
 * These keep it to the interpreter's hottest code, and take a third off a child's CPU time.
 */
const TUNING = [
  "--wasm-tiering-budget=600000000",
  "--wasm-lazy-validation",
  "--no-wasm-inlining",
  "--no-wasm-loop-unrolling",
  "--no-wasm-loop-peeling",
];

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

function packageFolder(name: string, from: string = here): string {
  return dirname(
    realpathSync(createRequire(from).resolve(`${name}/package.json`)),
  );
}

/** The guard needs Node 26, whichever Node started this program. */
export function guardedNode(): string {
  return join(
    packageFolder("node"),
    "bin",
    process.platform === "win32" ? "node.exe" : "node",
  );
}

function guardFlags(): string[] {
  const pyodide = packageFolder("pyodide");
  const readable = [
    pyodide,
    packageFolder("ws", join(pyodide, "package.json")),
    dirname(dirname(CHILD)),
  ];
  return [
    "--permission",
    ...readable.map((folder) => `--allow-fs-read=${folder}`),
    "--disallow-code-generation-from-strings",
    `--wasm-max-mem-pages=${LIMITS.memoryBytes / WASM_PAGE}`,
    "--max-old-space-size=256",
  ];
}

/** A child with no files, environment, processes or network, and a pipe of frames to it. */
export class GuardedProcess {
  readonly #child: ChildProcess;
  readonly #pipe: Duplex;
  readonly #frames: AsyncGenerator<Buffer>;

  constructor(node: string, mode: "snapshot" | "serve") {
    const pyodideUrl = pathToFileURL(
      join(packageFolder("pyodide"), "pyodide.mjs"),
    ).href;
    this.#child = spawn(
      node,
      [...guardFlags(), ...TUNING, CHILD, mode, pyodideUrl],
      {
        env: {},
        stdio: ["ignore", "ignore", "ignore", "pipe"],
      },
    );
    running.add(this.#child);
    this.#pipe = this.#child.stdio[3] as Duplex;
    // However the child fails, its frames end, and that is how callers learn of it.
    this.#child.on("error", () => this.kill());
    this.#pipe.on("error", () => this.kill());
    this.#frames = frames(this.#pipe);
  }

  send(body: Buffer | string): void {
    const header = Buffer.alloc(4);
    header.writeUInt32BE(Buffer.byteLength(body));
    this.#pipe.cork();
    this.#pipe.write(header);
    this.#pipe.write(body);
    this.#pipe.uncork();
  }

  /** The next frame, or undefined once the child has gone. */
  async receive(): Promise<Buffer | undefined> {
    return (await this.#frames.next().catch(() => undefined))?.value;
  }

  kill(): void {
    this.#child.kill("SIGKILL");
    this.#pipe.destroy();
    running.delete(this.#child);
  }
}

async function* frames(pipe: Duplex): AsyncGenerator<Buffer> {
  let chunks: Buffer[] = [];
  let size = 0;
  let needed = 4;
  for await (const chunk of pipe) {
    chunks.push(chunk);
    size += chunk.length;
    while (size >= needed) {
      const bytes = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      needed = 4 + bytes.readUInt32BE();
      if (needed > MAX_FRAME_BYTES) return;
      chunks = [bytes];
      if (size < needed) break;
      yield bytes.subarray(4, needed);
      chunks = [bytes.subarray(needed)];
      size -= needed;
      needed = 4;
    }
  }
}
