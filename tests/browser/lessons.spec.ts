import { readFileSync } from "node:fs";
import { codeFile } from "../support/code.ts";
import { expect, test } from "./site.ts";

test("search finds a lesson", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("recursion fork");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^minimax/ })
    .click();
  await expect(page).toHaveURL(/minimax/);
});

test("a download is the tested file", async ({ page }) => {
  await page.goto("life-board/");
  const saved = page.waitForEvent("download");
  await page
    .getByRole("list", { name: "The finished program" })
    .getByRole("link", { name: "life_board.py" })
    .click();
  expect(readFileSync(await (await saved).path(), "utf8")).toBe(
    codeFile("life-board/solution/life_board.py"),
  );
});
