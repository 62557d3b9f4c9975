/** The guarded process. It talks to its parent in frames, on one blocking pipe. */

import { constants, readSync, writeSync } from "node:fs";
import {
  installedHarness,
  installHarness,
  PYODIDE_OPTIONS,
} from "../python/interpreter.ts";

const PIPE = 3;

function readExactly(length: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(length);
  for (let done = 0; done < length; ) {
    const count = readSync(PIPE, bytes, done, length - done, null);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

function receive(): Buffer {
  return readExactly(readExactly(4).readUInt32BE());
}

function send(body: Uint8Array | string): void {
  const bytes = typeof body === "string" ? Buffer.from(body) : body;
  const frame = Buffer.concat([Buffer.alloc(4), bytes]);
  frame.writeUInt32BE(bytes.length);
  for (let done = 0; done < frame.length; )
    done += writeSync(PIPE, frame, done);
}

// Older versions of Node have permissions that leave the network open.
const [major] = process.versions.node.split(".").map(Number);
const allowed = ["fs.write", "child", "worker", "net"].some(
  (scope) => process.permission?.has(scope) ?? true,
);
if (major < 26 || allowed) process.exit(1);

// Pyodide needs this one binding. Permissions do not cover signals.
Object.assign(process, {
  binding: (name: string) =>
    name === "constants" ? { fs: constants } : undefined,
  kill: undefined,
  _kill: undefined,
  _debugProcess: undefined,
});
Date.now = () => Date.UTC(2030, 0, 1);

// Finding the package by name would mean reading folders that the guard forbids.
const [mode, pyodideUrl] = process.argv.slice(2);
const { loadPyodide }: typeof import("pyodide") = await import(pyodideUrl);

if (mode === "snapshot") {
  const pyodide = await loadPyodide({
    ...PYODIDE_OPTIONS,
    _makeSnapshot: true,
  });
  installHarness(pyodide, JSON.parse(receive().toString()));
  send(pyodide.makeMemorySnapshot());
} else {
  const harness = installedHarness(
    await loadPyodide({ ...PYODIDE_OPTIONS, _loadSnapshot: receive() }),
  );
  send("ready");
  while (true) {
    const reply = harness.run(receive().toString(), (question) => {
      send(`?${question}`);
      return receive().toString();
    });
    send(reply);
  }
}
