import { expect, test } from "vitest";
import { PREFIX } from "#lib/notebook/work.ts";
import { exportWork, importWork } from "#lib/notebook/work-file.ts";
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

test("an import brings in every cell, and keeps what it replaces", () => {
  const [from, to] = [storageOf().open(), storageOf().open()];
  from.edit("a", "theirs", "stub");
  to.edit("a", "mine", "stub");
  to.edit("b", "untouched", "stub");
  importWork(to, exportWork(from).replaceAll("\n", "\r\n"));
  expect(to.all().readable).toMatchObject({
    a: { code: "theirs", earlier: ["mine"] },
    b: { code: "untouched" },
  });
});

test.each([
  ["def f(): pass", "not saved work"],
  ["[]", "not exported from this site"],
  ['{"format":"cells-and-crosses-work","version":2}', "newer version"],
  [
    '{"format":"cells-and-crosses-work","version":1,"cells":{"a":{"version":1,"code":"x","earlier":[]},"b":3}}',
    'damaged at "b"',
  ],
])("importing %s changes nothing", (text, words) => {
  const work = storageOf().open();
  expect(importWork(work, text)).toContain(words);
  expect(work.all().readable).toEqual({});
});
