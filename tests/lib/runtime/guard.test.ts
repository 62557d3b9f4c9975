import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { substitutesFor } from "#lib/checks/index.ts";
import { startGuardedPython } from "#lib/runtime/node/guarded-python.ts";
import { CODE } from "../../support/code.ts";
import { programOf } from "../../support/python.ts";
import { scratchFolder } from "../../support/real-python.ts";

const indented = (body) => body.replace(/^/gm, "    ");

/** Runs the body, then checks that the same program can still make an ordinary call. */
async function attempt(body, start = programOf) {
  const program = start(
    `import os, sys, time\ndef f():\n${indented(body)}\ndef g():\n    return 7\n`,
  );
  const [result] = await program.run({ calls: [{ name: "f" }] });
  expect(await program.run({ calls: [{ name: "g" }] })).toEqual([{ value: 7 }]);
  program.close();
  return result;
}

describe("a runaway call ends alone, and says why", () => {
  test.each([
    ["while True: pass", "steps"],
    ["while True:\n  try:\n    while True: pass\n  except: pass", "steps"],
    ["import itertools\nreturn [0 for _ in itertools.count()]", "steps"],
    ["while True:\n  try: input()\n  except: pass", "input"],
    ["while True: print('flood')", "output"],
    ["while True: time.sleep(1)", "output"],
    ["sys.exit()", "exit"],
    ["os._exit(0)", "exit"],
    ["f()", "error"],
    ["x = []\nwhile True: x.append('a' * 10**6)", "memory"],
    ["global x\nx = []\nwhile True: x.append([0] * 1000)", "memory"],
    ["os.abort()", "died"],
  ])("%j", async (body, reason) => {
    expect((await attempt(body)).stop.reason).toBe(reason);
  });

  test("recursion through C", async () => {
    expect(["died", "error"]).toContain(
      (
        await attempt(
          "sys.setrecursionlimit(10**8)\nlist(map(lambda _: f(), [0]))",
        )
      ).stop.reason,
    );
  });

  test("a loop inside C runs out of clock time", async () => {
    const impatient = await startGuardedPython({ silentSeconds: 3 });
    const { stop } = await attempt(
      "import itertools\nsum(itertools.count())",
      (text) => impatient({ name: "a.py", text }, substitutesFor),
    );
    expect(stop.reason).toBe("clock");
  });

  test.each([
    "with open('big', 'w') as file:\n  while True: file.write('a' * 10**5)",
    "with open('big', 'wb', 0) as file:\n  file.seek(10**9)\n  file.write(b'a')",
    "open('big', 'w').truncate(10**9)",
    "for i in range(10**5): open(str(i), 'w')",
  ])("filling the folder: %j", async (body) => {
    expect((await attempt(body)).stop.message).toContain("No space left");
  });

  test("a circular or huge value is cut short", async () => {
    expect(
      JSON.stringify(await attempt("x = [[0] * 10**6]\nx.append(x)\nreturn x"))
        .length,
    ).toBeLessThan(1000);
  });
});

describe("a submission cannot reach the host", () => {
  // The harness hides Pyodide's own modules. This finds them anyway, so that the guard is what is tested.
  const PYODIDE = `import gc, importlib
finder = next(one for one in sys.meta_path if hasattr(one, 'jsproxies'))
api = finder.jsproxies['pyodide_js']
`;

  test("the way round the harness that these tests use is open", async () => {
    expect((await attempt(`${PYODIDE}return api.version`)).value).toMatch(
      /^\d+\./,
    );
  });

  test("it reads no file of the host, nor a solution", async () => {
    const canary = scratchFolder({ secret: "CANARY" });
    for (const [folder, name] of [
      [canary, "secret"],
      [join(CODE, "life-board/solution"), "life_board.py"],
    ]) {
      for (const body of [
        `return open(${JSON.stringify(join(folder, name))}).read()`,
        `${PYODIDE}api.mountNodeFS('/host', ${JSON.stringify(folder)})\nreturn open('/host/${name}').read()`,
      ]) {
        const result = await attempt(body);
        expect(result.stop).toBeDefined();
        expect(JSON.stringify(result)).not.toMatch(/CANARY|MARK_DEAD/);
      }
    }
  });

  test("it writes no file, and starts no process", async () => {
    const folder = scratchFolder({ kept: "as it was" });
    const path = JSON.stringify(folder);
    for (const body of [
      `open(${path} + '/kept', 'w').write('x')`,
      `${PYODIDE}api.mountNodeFS('/host', ${path})\nopen('/host/kept', 'w').write('x')`,
      `os.system('touch ' + ${path} + '/made')`,
      `import posix\nposix.system('touch ' + ${path} + '/made')`,
      `del sys.modules['subprocess']\nimport subprocess\nsubprocess.run(['touch', ${path} + '/made'])`,
    ]) {
      await attempt(body);
    }
    expect(readdirSync(folder)).toEqual(["kept"]);
    expect(readFileSync(join(folder, "kept"), "utf8")).toBe("as it was");
  });

  test("it sees none of the environment, and runs no JavaScript", async () => {
    vi.stubEnv("COURSE_SECRET", "CANARY");
    expect((await attempt("return str(os.environ)")).value).not.toContain(
      "CANARY",
    );
    expect(
      (
        await attempt(
          `${PYODIDE}return api.runPython.constructor('return process.pid')()`,
        )
      ).stop.message,
    ).toContain("Code generation");
  });

  test("it connects to nothing", async () => {
    const connected = vi.fn((socket) => socket.destroy());
    const server = createServer(connected).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const { port } = server.address();
    await attempt(
      `import socket\ns = socket.socket()\ns.connect(('127.0.0.1', ${port}))\ns.send(b'hello')`,
    );
    await attempt(
      `import urllib.request\nurllib.request.urlopen('http://127.0.0.1:${port}/')`,
    );
    expect(connected).not.toHaveBeenCalled();
  });

  test("it leaves nothing for the next submission", async () => {
    await attempt(
      "import builtins\nbuiltins.left = 1\nopen('/tmp/left', 'w').close()",
    );
    expect(
      (
        await attempt(
          "import builtins\nreturn [hasattr(builtins, 'left'), os.path.exists('/tmp/left')]",
        )
      ).value,
    ).toEqual([false, false]);
  });

  test("without the guard, nothing runs", async () => {
    await expect(
      startGuardedPython({ node: join(scratchFolder(), "no-node") }),
    ).rejects.toThrow("nothing was marked");
  });
});

test("chance and time are the same in every run", async () => {
  const body =
    "import random, secrets\nrandom.seed()\nreturn [random.random(), random.Random().random(), secrets.token_hex(), time.time(), list({'a', 'b', 'c', 'd'})]";
  const first = await attempt(body);
  expect(first.value).toHaveLength(5);
  expect(await attempt(body)).toEqual(first);
});
