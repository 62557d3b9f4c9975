import { readFileSync } from "node:fs";
import { PORT } from "../../scripts/browsers.ts";
import { moduleOf } from "../support/code.ts";
import { downloaded, openCell } from "./cells.ts";
import { expect, readToEnd, test } from "./site.ts";

const SITE = `http://127.0.0.1:${PORT - 1}/course/`;
test.use({ baseURL: SITE });

test("under a sub-path on a plain host, links, search, workers and downloads all work", async ({
  page,
}) => {
  for (const path of [
    "",
    "life-board/",
    "life-board/whole-program/",
    "teach/rubrics/",
  ]) {
    await page.goto(path);
    await readToEnd(page);
    const links = await page
      .locator("a[href]")
      .evaluateAll((all) => all.map((link) => link.href));
    expect(links.filter((link) => !link.startsWith(SITE))).toEqual([]);
  }

  await page.getByRole("button", { name: "Search" }).click();
  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .fill("Where the brief is unclear Create2Darray");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: "The Life board" })
    .first()
    .click();
  const file = await downloaded(page, () =>
    page.getByRole("link", { name: "life_board.py" }).first().click(),
  );
  expect(readFileSync(file, "utf8")).toBe(moduleOf("life-board", "starter"));

  for (const language of ["Python", "TypeScript"]) {
    const cell = await openCell(page, "cell-simulation/next-state/", language);
    await cell.loadSolution();
    await cell.press("Check");
    await expect(cell.status).toContainText("Full marks.");
  }
  await expect(page.locator(".contents .helped")).toHaveText(["next_state"]);
});
