import { readFileSync } from "node:fs";
import { downloaded, openCell, openProgram } from "./cells.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  wake,
} from "./site.ts";

const LESSON = "life-board/create2darray/";
const KEY = "cells-and-crosses:work:life-board/Create2DArray/python";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

test("work survives a reload, and Reset and the solution can be undone even after one", async ({
  page,
}) => {
  let cell = await openCell(page, LESSON, "TypeScript");
  await cell.write("// mine");
  await cell.writeExample("// my call");
  await cell.loadSolution();
  await cell.press("Reset");
  await page.goto("primer/");
  cell = await openCell(page, LESSON);
  await cell.press("Undo");
  await expect(cell.editor).toContainText("array.push(row)");
  await cell.press("Undo");
  await expect(cell.editor).toHaveText("// mine");
  await expect(cell.card).toContainText("// my call");
});

test("two tabs follow each other, and neither undoes the other's cells", async ({
  page,
  context,
}) => {
  const first = await openCell(page, LESSON, "TypeScript");
  const [same, other] = [
    await openCell(await context.newPage(), LESSON),
    await openCell(await context.newPage(), "life-board/displayboard/"),
  ];
  await other.write("// other lesson");
  await first.write("// first tab");
  await expect(same.editor).toHaveText("// first tab");
  await same.write("// second tab");
  await expect(first.editor).toHaveText("// second tab");
  await expect(
    (await openCell(page, "life-board/displayboard/")).editor,
  ).toHaveText("// other lesson");
});

test("work exports, and imports into an empty browser", async ({ page }) => {
  await (await openCell(page, LESSON, "TypeScript")).write("// mine");
  await openProgram(page, "life-board");
  const transfer = await wake(page.locator(".transfer"));
  const file = await downloaded(page, () =>
    transfer.getByRole("button", { name: "Export my work" }).click(),
  );
  await page.evaluate(() => localStorage.clear());
  await transfer.getByLabel("Import my work").setInputFiles(file);
  await expect(transfer).toContainText("Imported Create2DArray");
  await expect((await openCell(page, LESSON, "TypeScript")).editor).toHaveText(
    "// mine",
  );
});

async function openTransfer(cell) {
  await cell.card.getByText("Export or import").click();
  return cell.card.locator(".transfer-panel");
}

test("a cell says when its work was last exported, and when there is more", async ({
  page,
}) => {
  let cell = await openCell(page, LESSON, "TypeScript");
  const summary = cell.card.locator(".transfer-panel summary");
  await expect(summary).toHaveText("Export or import");
  await cell.write("// mine");
  await expect(summary).toContainText("Export your work");
  const panel = await openTransfer(cell);
  await downloaded(page, () => cell.press("Export my work"));
  cell = await openCell(page, LESSON);
  await expect(summary).toHaveText(/Last export: .*\d\.\s*$/);
  await cell.writeExample("// my call");
  await expect(summary).toContainText("You have changes since.");

  await openTransfer(cell);
  for (const [answer, words] of [
    [false, "has not agreed"],
    [true, "has agreed"],
  ]) {
    await page.evaluate((granted) => {
      navigator.storage.persist = async () => granted;
    }, answer);
    await cell.press("Ask this browser to keep my work");
    await expect(panel.getByRole("status")).toContainText(words);
  }
});

test("an import lists its conflicts, and one Undo takes it back after a reload", async ({
  page,
}) => {
  const OTHER = "life-board/displayboard/";
  const RIGHT =
    "const mine = 1;\nfunction Create2DArray(a: number, b: number) { return Array.from({ length: a }, () => Array(b).fill(0)); }";
  let cell = await openCell(page, OTHER, "TypeScript");
  await cell.write("// given up");
  await cell.press("Reset");
  cell = await openCell(page, LESSON);
  await cell.write("// <b>theirs</b>");
  await cell.writeExample("// their call");
  await openTransfer(cell);
  const file = await downloaded(page, () => cell.press("Export my work"));
  await page.evaluate(() => localStorage.clear());

  await (await openCell(page, OTHER, "TypeScript")).write("// not a stub");
  cell = await openCell(page, LESSON);
  const example = cell.card.getByRole("textbox", { name: "The example call" });
  const tick = page.locator(".contents .passed");
  await cell.write(RIGHT);
  await cell.writeExample("// my call");
  await cell.press("Check");
  await expect(tick).toHaveCount(1);

  const panel = await openTransfer(cell);
  await panel.getByLabel("Import my work").setInputFiles(file);
  await cell.press("Cancel");
  await expect(panel.getByRole("status")).toHaveText("Nothing was imported.");
  await panel.getByLabel("Import my work").setInputFiles(file);
  await expect(panel.locator("pre")).toHaveText([
    RIGHT,
    "// <b>theirs</b>",
    "// my call",
    "// their call",
  ]);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  for (const radio of await panel.getByLabel("Use the file's").all())
    await radio.check();
  await cell.press("Import with these choices");
  await expect(panel.getByRole("status")).toBeFocused();
  await expect(panel.getByRole("status")).toContainText(
    "Kept this browser's work for DisplayBoard",
  );
  await expect(cell.editor).toHaveText("// <b>theirs</b>");
  await expect(example).toHaveText("// their call");
  await expect(tick).toHaveCount(0);

  cell = await openCell(page, LESSON);
  await openTransfer(cell);
  await expectAccessible(page);
  await cell.press("Undo the import");
  await expect(cell.editor).toContainText("const mine");
  await expect(example).toHaveText("// my call");
  await expect(tick).toHaveCount(1);
  await expect(panel.getByText("Undo the import")).toHaveCount(0);

  await cell.press("Reset");
  await expect(tick).toHaveCount(0);
  await cell.press("Undo");
  await expect(tick).toHaveCount(1);
  await expect((await openCell(page, OTHER)).editor).toHaveText(
    "// not a stub",
  );
});

test("a score that was saved before Stop is kept", async ({ page }) => {
  const cell = await openCell(page, "noughts-and-crosses/save-score/");
  await cell.loadSolution();
  await cell.writeExample("save_score(-1)\ninput('More? ')");
  await cell.press("Run");
  await cell.answer("me");
  await expect(cell.card.locator(".console")).toContainText("More?");
  await cell.press("Stop");
  await cell.card.getByText("Files:").click();
  await expect(
    cell.card.getByRole("textbox", { name: "leaderboard.txt" }),
  ).toHaveValue(/"me": -1/);
});

async function expectToKeepWorking(page, cell, notice) {
  await cell.write(
    "def Create2DArray(a, b): return [[0] * b for _ in range(a)]",
  );
  await expect(cell.card.getByRole("alert")).toContainText(notice);
  await cell.press("Check");
  await expect(cell.status).toContainText("Full marks.");
  expect(
    readFileSync(
      await downloaded(page, () => cell.press("Export my work")),
      "utf8",
    ),
  ).toContain("for _ in range(a)");
}

test("full storage is reported, and the old save is kept", async ({ page }) => {
  const cell = await openCell(page, LESSON);
  await cell.write("#");
  await page.evaluate(() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`${n}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const before = await stored(page);
  await expectToKeepWorking(page, cell, "storage is full");
  expect(await stored(page)).toBe(before);
});

test("unreadable storage is reported, and left alone", async ({ page }) => {
  await page.addInitScript((key) => localStorage.setItem(key, "{damaged"), KEY);
  await expectToKeepWorking(
    page,
    await openCell(page, LESSON),
    "has been left alone",
  );
  expect(await stored(page)).toBe("{damaged");
});

test("blocked storage is reported", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      configurable: true,
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await expectToKeepWorking(
    page,
    await openCell(page, LESSON),
    "blocks storage",
  );
});
