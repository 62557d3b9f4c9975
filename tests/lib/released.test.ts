/** What version 0.1.0 stored in a browser must open, whole, in every later version. */

import { expect, onTestFinished, test, vi } from "vitest";
import { storedFiles } from "#components/ui/stored-files.ts";
import { fromLinkText } from "#lib/engines/cell-simulation/files/link.ts";
import { read_leaderboard } from "#lib/engines/noughts-and-crosses/index.ts";
import { readWorkFile } from "#lib/notebook/work-file.ts";
import { importWork } from "#lib/notebook/work-import.ts";
import { fixture } from "../support/code.ts";
import { storageOf } from "../support/storage.ts";

const STORED = JSON.parse(fixture("released/local-storage.json"));
const EXPORT = fixture("released/work-export.json");
const { cells } = JSON.parse(EXPORT);

function expectEverything(work) {
  expect(work.all()).toMatchObject({ readable: cells });
  expect(work.get("life-board/Create2DArray/python")).toMatchObject({
    passed: true,
    earlier: [expect.stringContaining("my first try, café")],
  });
}

test("saved work opens, with its ticks and earlier texts", () => {
  expectEverything(storageOf(STORED).open());
});

test("an export imports", () => {
  const work = storageOf().open();
  importWork(work, readWorkFile(EXPORT), new Map());
  expectEverything(work);
});

test("the demonstration game's leaderboard opens", () => {
  vi.stubGlobal("localStorage", storageOf(STORED).storage);
  onTestFinished(vi.unstubAllGlobals);
  expect(Object.fromEntries(read_leaderboard(storedFiles))).toEqual({
    Alpha: 2,
    Bravo: -1,
  });
});

test("a lab link opens as the same board", () => {
  const grid = fromLinkText(
    fixture("released/lab-link.txt").trim().split("#board=")[1],
  );
  const live = grid.flatMap((row, r) =>
    row.flatMap((cell, c) => (cell ? [`${r} ${c}`] : [])),
  );
  expect(live).toEqual(["0 1", "1 2", "2 0", "2 1", "2 2", "29 39"]);
});
