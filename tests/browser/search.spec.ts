import { expect, test } from "./site.ts";

test("search loads only when it is opened, and opens and closes by keyboard and mouse", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const searchFiles = () =>
    requests.filter((url) => /search-box|pagefind/.test(url));
  await page.goto("primer/", { waitUntil: "networkidle" });
  expect(searchFiles()).toEqual([]);

  const dialog = page.getByRole("dialog");
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => page.keyboard.press("Control+k"),
    () => page.mouse.click(5, 500),
    () => dialog.getByRole("button", { name: "Cancel" }).click(),
    async () => {
      await page.keyboard.type("primer");
      await dialog.getByRole("link", { name: "A primer" }).first().click();
    },
  ]) {
    await page.keyboard.press("Control+k");
    await expect(dialog.getByRole("textbox")).toBeFocused();
    await close();
    await expect(dialog).toBeHidden();
  }
  expect(searchFiles()).not.toEqual([]);
});
