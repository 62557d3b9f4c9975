import {
  chooseLanguage,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  wake,
} from "./site.ts";

test("a snippet is run, edited, stopped, kept and reset, in both languages", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("primer/");
  const card = await wake(page.locator(".snippet:visible").first());
  const editor = card.getByRole("textbox", { name: "to try" });
  const value = card.getByLabel("Its value");
  const press = (name) => card.getByRole("button", { name }).click();
  async function run(code) {
    await editor.press("ControlOrMeta+a");
    await page.keyboard.insertText(code);
    await editor.press("Shift+Enter");
  }

  await expect(editor).toBeVisible();
  expect(page.workers()).toEqual([]);
  await press("Run");
  await expect(value).toHaveText("'a'");

  await run("input('Waiting: ')");
  await expect(card.getByLabel("Type your answer")).toBeFocused();
  await press("Stop");
  await expect(card).toContainText("Stopped.");

  await run(`int(input("${"A long question. ".repeat(5)}"))`);
  await card.getByLabel("Type your answer").fill("seven");
  await page.keyboard.press("Enter");
  await expect(card.locator(".failed")).toContainText("ValueError");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.reload();
  await wake(card);
  await expect(editor).toContainText("A long question.");
  await press("Reset");
  await expect(editor).toContainText("letters[0]");
  await expect(card.getByRole("button", { name: "Reset" })).toBeHidden();

  await chooseLanguage(page, "TypeScript");
  await wake(card);
  await run("[1 < 2, null]");
  await expect(value).toHaveText("[true, null]");
  await editor.pressSequentially(";");
  await expect(card).toContainText("Out of date");
});
