import { readFileSync } from "node:fs";
import { codeFile } from "../support/code.ts";
import { expect, expectAccessible, test, wake } from "./site.ts";

test("the language tab is remembered on the next page", async ({ page }) => {
  await page.goto("life-board/create2darray/");
  await page.getByRole("tab", { name: "TypeScript" }).first().click();
  await page
    .getByRole("link", { name: "Next" })
    .filter({ hasText: "InitializeBoard" })
    .click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(
    "InitializeBoard",
  );
  await expect(
    page.getByRole("tabpanel").nth(1).locator(".ec-line.mark"),
  ).toContainText("for (let row");
  await expectAccessible(page);
});

test("a live example follows its input, and claims a match only for its own", async ({
  page,
}) => {
  await page.goto("life-board/create2darray/");
  const example = await wake(page.locator(".live-example"));
  const [verdict, live] = [
    example.getByRole("status"),
    example.locator("pre").last(),
  ];

  await example.getByLabel("Rows", { exact: true }).fill("1");
  await expect(live).toContainText("[[0, 0, 0]]");
  await expect(verdict).toHaveText("Nothing to compare with");
  await example.getByLabel("Rows", { exact: true }).fill("1000000");
  await expect(live).toHaveText("Rows must be a whole number from 1 to 20.");

  await example.getByRole("button", { name: "Reset" }).click();
  await expect(verdict).toHaveText("✓ Matches");
  await example.getByLabel("Run it with").selectOption("Shared rows");
  await expect(verdict).toContainText("✗ Differs");
  await expect(live.locator("mark")).toHaveText(["1"]);
  await expectAccessible(page);
});

test("a board in an example changes on a click", async ({ page }) => {
  await page.goto("noughts-and-crosses/check-for-draw/");
  const example = await wake(page.locator(".live-example"));
  await example.getByRole("button", { name: "Row 2, column 2: empty" }).click();
  await expect(example.locator("pre").last()).toHaveText("True");
});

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
