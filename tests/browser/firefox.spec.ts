import { expect, test } from "@playwright/test";
// Playwright drives only its own build of Firefox.
import { launch } from "puppeteer-core";
import { programPath } from "../../scripts/browsers.ts";

test("in Firefox, a sketch plays, and a cell asks and is checked", async ({
  baseURL,
}) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: programPath("firefox-esr"),
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.setDefaultTimeout(90_000);
    const reach = (selector) =>
      page.$eval(selector, (element) => element.scrollIntoView());
    const shows = (selector, text) =>
      page.waitForFunction(
        (all, words) =>
          document.querySelector(all)?.textContent.includes(words),
        {},
        selector,
        text,
      );

    await page.goto(`${baseURL}noughts-and-crosses/`);
    await reach(".stage");
    await page.waitForSelector(".stage canvas");
    await page.focus(".cell-picker");
    await page.keyboard.press("Enter");
    await shows(".sketch-description", "The computer played 5.");

    await page.goto(`${baseURL}noughts-and-crosses/get-player-move/`);
    for (const language of ["Python", "TypeScript"]) {
      const cell = `.cell[aria-label$="${language}"]`;
      const press = (name) =>
        page.locator(`${cell} button::-p-text(${name})`).click();
      await page.locator(`[role=tab]::-p-text(${language})`).click();
      await reach(cell);
      await page.waitForSelector(`${cell} .cm-content`);
      for (const name of [
        "Hint 1",
        "Hint 2",
        "Hint 3",
        "Load the solution",
        "Run",
      ])
        await press(name);
      await page.locator(`${cell} .console input`).fill("6");
      await page.keyboard.press("Enter");
      await shows(cell, "✓ Matches");
      await press("Check");
      await shows(cell, "Full marks.");
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
