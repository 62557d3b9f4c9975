import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const PYTHON2 = process.env.PYTHON2 ?? "python2";
export const PYTHON3 = process.env.PYTHON3 ?? "python3";

/** A folder of these files, which lasts until the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cells-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, bytes] of Object.entries(files))
    writeFileSync(join(folder, name), bytes);
  return folder;
}

export function runReal([program, ...args], cwd, input = "") {
  const { stdout, stderr, status, error } = spawnSync(program, args, {
    cwd,
    input,
    encoding: "utf8",
  });
  if (status !== 0) throw error ?? new Error(stderr);
  return stdout;
}
