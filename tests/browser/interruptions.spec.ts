import { openCell } from "./cells.ts";
import { expect, test } from "./site.ts";

const LESSON = "noughts-and-crosses/save-score/";

test("Stop keeps a file that was written, and not one that was only emptied", async ({
  page,
}) => {
  const cell = await openCell(page, LESSON);
  await cell.card.getByText("Files:").click();
  const file = cell.card.getByRole("textbox", { name: /^leaderboard/ });
  for (const writes of [
    "open('leaderboard.txt', 'w').write('new')",
    "file = open('leaderboard.txt', 'w')",
  ]) {
    // Run first loads the example in silence. With no answer, that skips the sum and need not wait for it to time out.
    await cell.writeExample(
      `import itertools\nif input(): ${writes}; print('started'); sum(itertools.count())`,
    );
    await cell.press("Run");
    await cell.answer("go");
    await expect(cell.card.locator(".console")).toContainText("started");
    await cell.press("Stop");
    await expect(cell.status).toHaveText("Stopped.");
    await expect(file).toHaveValue("new");
  }
});

test("TypeScript names a growing string and a forgotten await, in its own words", async ({
  page,
}) => {
  const cell = await openCell(page, LESSON, "TypeScript");
  await cell.writeExample("let s = '';\nwhile (true) s += ' | ' + s.length;");
  await cell.press("Run");
  await expect(cell.status).toContainText("ran out of memory");

  await cell.writeExample("while (io.input('Well? ') !== 'q') print('No');");
  await cell.press("Run");
  await expect(cell.status).toContainText("Put await before io.input");
  await expect(cell.card.getByLabel("Type your answer")).toHaveCount(0);

  await cell.writeExample("await io.input('Well? ');");
  await cell.press("Run");
  await expect(cell.card.getByLabel("Type your answer")).toHaveAttribute(
    "autocorrect",
    "off",
  );
});

test("feedback and hints are in the cell's language", async ({ page }) => {
  const cell = await openCell(
    page,
    "noughts-and-crosses/check-for-draw/",
    "TypeScript",
  );
  await cell.press("Check");
  await expect(cell.status).toContainText(/return (true|false)/);
  await cell.loadSolution();
  await expect(cell.card.locator(".hints > ol code")).toHaveText([
    "false",
    "true",
  ]);
});

test("Stop is heard while Python loads", async ({ page, context }) => {
  await context.route("**/pyodide.asm.wasm", () => {});
  const cell = await openCell(page, LESSON);
  await cell.press("Run");
  await expect(cell.card.getByRole("progressbar")).toBeVisible();
  await cell.press("Stop");
  await expect(cell.status).toHaveText("Stopped.");
});

test("the focus stays in a cell while its editor loads", async ({
  page,
  context,
}) => {
  const released = Promise.withResolvers();
  await context.route("**/codemirror*.js", async (route) => {
    await released.promise;
    await route.continue();
  });
  await page.goto(LESSON);
  await page.locator(".cell:visible .editor pre").first().focus();
  released.resolve();
  await expect(page.getByRole("textbox", { name: /^Your / })).toBeFocused();
});

test("on a phone, a scrolled line passes behind the line numbers", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const { card } = await openCell(page, LESSON);
  const paper = await card
    .locator(".editor")
    .first()
    .evaluate((editor) => getComputedStyle(editor).backgroundColor);
  expect(paper).toMatch(/^rgb\(/);
  await expect(card.locator(".cm-gutters").first()).toHaveCSS(
    "background-color",
    paper,
  );
});
