import type { PyodideAPI } from "pyodide";
import { LIMITS } from "../limits.ts";

/** Takes a question as JSON, and returns the answer as JSON: as a promise, only to `runWaiting`. */
type Bridge = (question: string) => string | Promise<string>;

export const PYODIDE_OPTIONS = {
  env: { PYTHONHASHSEED: "0" },
  jsglobals: Object.create(null),
  stdin: () => null,
  stdout: () => {},
  stderr: () => {},
};

/** Imports the harness, given the text of each of its files. */
export function installHarness(
  pyodide: PyodideAPI,
  files: Record<string, string>,
): void {
  for (const [name, text] of Object.entries(files)) {
    const path = `/lib/course/harness/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, text);
  }
  pyodide.runPython(
    "import sys; sys.path.insert(0, '/lib/course'); import harness.requests",
  );
}

const NO_SPACE_LEFT = 51;

/** In-memory files lie outside the memory cap, so they get a quota. Returns its reset. */
function limitFiles(pyodide: PyodideAPI): () => void {
  const fs = pyodide.FS as unknown as Record<
    string,
    (...args: never[]) => unknown
  >;
  const used = { bytes: 0, files: 0 };
  function charge<Args extends never[]>(
    name: string,
    cost: (...args: Args) => Partial<typeof used>,
  ): void {
    const original = fs[name];
    fs[name] = (...args) => {
      const { bytes = 0, files = 0 } = cost(...(args as Args));
      if (
        used.bytes + bytes > LIMITS.fileBytes ||
        used.files + files > LIMITS.fileCount
      ) {
        throw new pyodide.FS.ErrnoError(NO_SPACE_LEFT);
      }
      used.bytes += bytes;
      used.files += files;
      return original(...args);
    };
  }
  type Stream = { position: number; node: { usedBytes?: number } };
  charge("mknod", () => ({ files: 1 }));
  charge("doTruncate", (_stream, _node, bytes: number) => ({ bytes }));
  charge(
    "write",
    (stream: Stream, _buffer, _offset, length: number, at?: number) => ({
      // Writing past the end fills the gap.
      bytes:
        length +
        Math.max(0, (at ?? stream.position) - (stream.node.usedBytes ?? 0)),
    }),
  );
  return () => Object.assign(used, { bytes: 0, files: 0 });
}

export interface Harness {
  run(request: string, bridge: Bridge): string;
  /** Python pauses for the bridge's promises. This needs WebAssembly's promise integration. */
  runWaiting(request: string, bridge: Bridge): Promise<string>;
}

export function installedHarness(pyodide: PyodideAPI): Harness {
  const handle = pyodide.runPython(`
import functools, pyodide.ffi
functools.partial(harness.requests.handle, wait=pyodide.ffi.run_sync)`);
  const resetQuota = limitFiles(pyodide);
  return {
    run(request, bridge) {
      resetQuota();
      return handle(request, bridge);
    },
    runWaiting(request, bridge) {
      resetQuota();
      return handle.callPromising(request, bridge);
    },
  };
}
