import { expect, test, vi } from "vitest";
import { checksFor } from "#lib/checks/index.ts";
import { markClass } from "#lib/marking/mark-class.ts";
import { startGuardedPython } from "#lib/runtime/node/guarded-python.ts";
import { solutionWith } from "../../support/code.ts";

async function markWith(body) {
  const bytes = Buffer.from(
    solutionWith(
      "life-board",
      `import os, itertools\ndef InitializeBoard(board): ${body}`,
    ),
  );
  const python = vi.fn(await startGuardedPython({ silentSeconds: 4 }));
  const entries = [
    { path: ["a.py"], size: bytes.length, read: async () => bytes },
  ];
  const [marked] = await markClass(
    [{ id: "a", entries }],
    checksFor("life-board"),
    python,
  );
  return { ...marked, tries: python.mock.calls.length };
}

test("running out of clock time is tried again alone, then needs review", async () => {
  expect(await markWith("sum(itertools.count())")).toMatchObject({
    score: 85,
    needsReview: true,
    tries: 2,
  });
});

test("a dead interpreter fails that function only", async () => {
  expect(await markWith("os.abort()")).toMatchObject({
    score: 85,
    needsReview: false,
  });
});
