import { expect, test } from "vitest";
import { allOriginals } from "#lib/notebook/browser/originals.ts";
import { Work } from "#lib/notebook/work.ts";
import { exportWork, readWorkFile } from "#lib/notebook/work-file.ts";
import {
  conflictsOf,
  importWork,
  lastImport,
  undoImport,
} from "#lib/notebook/work-import.ts";
import { importedWords, undoneWords } from "#lib/notebook/work-words.ts";
import { fixture } from "../../support/code.ts";
import { storageOf } from "../../support/storage.ts";

const ORIGINALS = allOriginals();
const CELL = "life-board/Create2DArray/python";
const EXAMPLE = "life-board/create2darray/python/example";
const FILES = "life-board/files";
const KEYS = [CELL, EXAMPLE, FILES];

function browserWith(text, keys = KEYS) {
  const browser = storageOf();
  const work = browser.open();
  for (const key of keys) work.edit(key, text, ORIGINALS.get(key));
  return { ...browser, work };
}
const fileOf = (work) => readWorkFile(exportWork(work));
const codes = (work) => KEYS.map((key) => work.get(key).code);

test.each(KEYS)("the original of %s never replaces work", (key) => {
  const from = browserWith("theirs").work;
  from.reset({ [key]: ORIGINALS.get(key) });
  const { work } = browserWith("mine", [key]);
  work.recordMarks(key, "mine", true);
  const file = fileOf(from);
  expect(conflictsOf(work, file, ORIGINALS)).toEqual([]);
  expect(importWork(work, file, ORIGINALS, new Set(KEYS)).kept).toEqual([key]);
  expect(work.get(key)).toMatchObject({
    code: "mine",
    passed: true,
    earlier: expect.arrayContaining(["theirs"]),
  });
});

test("work replaces a stub or a blank cell with no question", () => {
  const { work } = browserWith(" \n");
  work.reset({ [CELL]: ORIGINALS.get(CELL) });
  const file = fileOf(browserWith("theirs").work);
  expect(conflictsOf(work, file, ORIGINALS)).toEqual([]);
  importWork(work, file, ORIGINALS);
  expect(codes(work)).toEqual(["theirs", "theirs", "theirs"]);
});

test("a conflict shows both texts, follows the choice, and keeps the other", () => {
  const { work } = browserWith("mine", [CELL, EXAMPLE]);
  const file = fileOf(browserWith("theirs").work);
  expect(conflictsOf(work, file, ORIGINALS)).toMatchObject(
    [CELL, EXAMPLE].map((key) => ({
      key,
      here: { code: "mine" },
      inFile: { code: "theirs" },
    })),
  );
  expect(
    importedWords(importWork(work, file, ORIGINALS, new Set([EXAMPLE])), 0),
  ).toBe(
    "Imported the example for create2darray (life-board, Python) and the files of life-board. Kept this browser's work for Create2DArray (life-board, Python).",
  );
  expect(work.get(CELL)).toMatchObject({ code: "mine", earlier: ["theirs"] });
  expect(work.get(EXAMPLE)).toMatchObject({
    code: "theirs",
    earlier: ["mine"],
  });
});

test("one Undo, after a reload and a second import of the file, restores texts and ticks", () => {
  const { work, open } = browserWith("mine", [CELL, EXAMPLE]);
  work.recordMarks(CELL, "mine", true, "helpers");
  const file = fileOf(browserWith("theirs").work);
  importWork(work, file, ORIGINALS, new Set(KEYS));
  expect(importWork(work, file, ORIGINALS).changed).toEqual([]);
  undoImport(open());
  expect(codes(open())).toEqual(["mine", "mine", ORIGINALS.get(FILES)]);
  expect(open().get(CELL)).toMatchObject({
    passed: true,
    passedWith: "helpers",
  });
  expect(lastImport(open())).toBeUndefined();
});

test("Undo leaves what was typed since, and says so", () => {
  const { work } = browserWith("mine");
  importWork(
    work,
    fileOf(browserWith("theirs").work),
    ORIGINALS,
    new Set(KEYS),
  );
  work.edit(CELL, "since", "theirs");
  expect(undoneWords(undoImport(work))).toContain("Undo left Create2DArray");
  expect(codes(work)).toEqual(["since", "mine", "mine"]);
  work.undo(CELL);
  expect(work.get(CELL).code).toBe("mine");
});

test("an import into full storage shows, says that it is not stored, and harms nothing", () => {
  const { work, open, methods, storage } = browserWith("mine");
  const before = { ...storage };
  methods.full = true;
  const imported = importWork(
    work,
    fileOf(browserWith("theirs").work),
    ORIGINALS,
    new Set(KEYS),
  );
  expect(importedWords(imported, 0)).toContain("could not store");
  expect([codes(work)[0], codes(open())[0]]).toEqual(["theirs", "mine"]);
  expect({ ...storage }).toEqual(before);
  undoImport(work);
  expect([codes(work)[0], lastImport(work)]).toEqual(["mine", undefined]);
});

test("with storage blocked, an import can be used, undone and exported", () => {
  const work = new Work(() => {
    throw new Error("denied");
  });
  work.edit(CELL, "mine", "");
  const file = fileOf(browserWith("theirs").work);
  expect(importWork(work, file, ORIGINALS, new Set(KEYS)).stored).toBe(false);
  expect(work.get(CELL).code).toBe("theirs");
  undoImport(work);
  expect(fileOf(work).cells.get(CELL)).toMatchObject({
    code: "mine",
    earlier: ["theirs"],
  });
});

test("an export carries all that the released version stored, the demonstration's leaderboard too", () => {
  const stored = JSON.parse(fixture("released/local-storage.json"));
  const from = storageOf(stored).open();
  const { open, storage } = storageOf();
  importWork(open(), fileOf(from), ORIGINALS);
  expect(open().all()).toMatchObject(from.all());
  const name = "cells-and-crosses:file:leaderboard.txt";
  expect(storage[name]).toBe(stored[name]);
  undoImport(open());
  expect(storage[name]).toBeUndefined();
});

const START = '{"format":"cells-and-crosses-work","version":';
const cell = (more) =>
  `${START}1,"cells":{"a":{"version":1,"code":"x","earlier":["y"]${more}}}}`;

test.each([
  ["def f(): pass", "not saved work"],
  ["[]", "not exported from this site"],
  [`${START}2}`, "newer version"],
  [`${START}"one"}`, 'damaged at "version"'],
  [`${START}1}`, 'damaged at "cells"'],
  [`${START}1,"cells":{"b":3}}`, 'damaged at "b"'],
  [cell(',"passed":"no"'), 'damaged at "a"'],
  [cell(',"details":[{},{"passed":true}]'), 'damaged at "a"'],
])("%s is refused", (text, words) => {
  expect(readWorkFile(text)).toContain(words);
});
