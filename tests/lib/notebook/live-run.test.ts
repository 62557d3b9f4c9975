import { expect, test } from "vitest";
import { watchRun } from "#lib/notebook/live-run.ts";

test("a run that meets a fault of ours does not send a student to an instructor", async () => {
  const stop = { reason: "ours", type: "KeyError", message: "x" };
  const said = await watchRun(
    async () => ({ stop }),
    new AbortController().signal,
    { show() {}, keepFiles() {} },
    "python",
  );
  expect(said).toMatch(/Our own code went wrong.*It may still be right/);
  expect(said).not.toContain("a person");
});
