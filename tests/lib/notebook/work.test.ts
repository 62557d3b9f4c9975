import { expect, onTestFinished, test, vi } from "vitest";
import { exportWork } from "#lib/notebook/work-file.ts";
import { MAX_LOADED } from "#lib/notebook/work-record.ts";
import { PREFIX } from "#lib/notebook/work-store.ts";
import { storageOf } from "../../support/storage.ts";

test("version 1, as it is stored, opens", () => {
  const { open } = storageOf({
    [`${PREFIX}a`]:
      '{"version":1,"code":"new","earlier":["old"],"passed":true}',
  });
  expect(open().get("a")).toEqual({
    version: 1,
    code: "new",
    earlier: ["old"],
    passed: true,
  });
});

test("Undo goes back through every replacement, and loses none", () => {
  const work = storageOf().open();
  work.edit("a", "mine", "stub");
  work.replace("a", "solution");
  work.edit("a", "solution, changed", "solution");
  work.replace("a", "stub");
  const seen = [1, 2, 3].map(() => {
    work.undo("a");
    return work.get("a").code;
  });
  expect(seen).toEqual(["solution, changed", "mine", "stub"]);
});

test("a tab that missed another's save keeps that for Undo", () => {
  const { open } = storageOf();
  open().edit("a", "first tab", "stub");
  open().edit("a", "second tab", "stub");
  expect(open().get("a")).toMatchObject({
    code: "second tab",
    earlier: ["first tab"],
  });
});

test("a pass belongs to the code that earned it", () => {
  const work = storageOf().open();
  work.edit("a", "right", "stub");
  work.recordMarks("a", "right", true);
  expect(work.get("a").passed).toBe(true);
  work.edit("a", "changed", "right");
  work.recordMarks("a", "right", true);
  expect(work.get("a").passed).toBeUndefined();
});

test("full storage keeps the old save and the new text, and saves again when it can", () => {
  const { open, methods } = storageOf();
  const work = open();
  work.edit("a", "one", "stub");
  methods.full = true;
  work.edit("a", "two", "one");
  expect([work.problem("a"), work.get("a").code, open().get("a").code]).toEqual(
    ["full", "two", "one"],
  );
  methods.full = false;
  work.edit("a", "three", "two");
  expect([work.problem("a"), open().get("a").code]).toEqual([
    undefined,
    "three",
  ]);
});

test.each(["{oops", '{"version":2,"code":"x","earlier":[]}', "null"])(
  "%s is never overwritten, and is exported",
  (raw) => {
    const { open, storage } = storageOf({ [`${PREFIX}a`]: raw });
    const work = open();
    work.edit("a", "new", "stub");
    expect([work.problem("a"), storage[`${PREFIX}a`]]).toEqual([
      "unreadable",
      raw,
    ]);
    work.setAside("a");
    expect(open().get("a").code).toBe("new");
    expect(Object.values(JSON.parse(exportWork(work)).unreadable)).toEqual([
      raw,
    ]);
  },
);

const ORIGINALS = { code: "stub", example: "call" };
const shown = (work) => [work.get("code").code, work.get("example").code];

test("Reset, then one Undo, brings back the code, its tick and the example", () => {
  const work = storageOf().open();
  work.edit("code", "right", "stub");
  work.edit("example", "my call", "call");
  work.recordMarks("code", "right", true, "helpers");
  work.reset(ORIGINALS);
  expect(work.get("code").passed).toBeUndefined();
  work.undo("code", "example");
  expect(shown(work)).toEqual(["right", "my call"]);
  expect(work.get("code")).toMatchObject({
    passed: true,
    passedWith: "helpers",
  });
});

test("Undo takes back a cell's steps in order, and touches only what each changed", () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const work = storageOf().open();
  for (const n of [1, 2]) {
    work.edit("code", `code ${n}`, "stub");
    work.edit("example", `call ${n}`, "call");
    work.reset(ORIGINALS);
  }
  vi.advanceTimersByTime(1000);
  work.edit("code", "code 3", "stub");
  work.replace("code", "solution");
  const seen = [1, 2, 3].map(() => {
    work.undo("code", "example");
    return shown(work);
  });
  expect(seen).toEqual([
    ["code 3", "call"],
    ["code 2", "call 2"],
    ["code 1", "call 1"],
  ]);
});

test("what a program writes is capped, and never pushes out what was typed", () => {
  const work = storageOf().open();
  work.edit("files", "typed", "given");
  for (let run = 0; run < 100; run++) work.replace("files", `run ${run}`);
  const { earlier } = work.get("files");
  expect([earlier[0], earlier.at(-1), earlier.length]).toEqual([
    "typed",
    "run 98",
    MAX_LOADED + 1,
  ]);
});

test("work is unexported from a change until the next export, even if the clock goes back", () => {
  vi.useFakeTimers({ now: 5000 });
  onTestFinished(vi.useRealTimers);
  const { open } = storageOf();
  expect(open().hasUnexported).toBe(false);
  open().edit("a", "one", "stub");
  expect([open().hasUnexported, open().exportedAt]).toEqual([true, undefined]);
  exportWork(open());
  expect([open().hasUnexported, open().exportedAt]).toEqual([false, 5000]);
  vi.setSystemTime(1000);
  open().edit("a", "two", "one");
  expect(open().hasUnexported).toBe(true);
});
