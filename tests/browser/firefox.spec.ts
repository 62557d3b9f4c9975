import { expect, test } from "@playwright/test";
import { programPath } from "../../scripts/browsers.ts";
import { openCell } from "./cells.ts";
import { wake } from "./site.ts";

test.use({
  browserName: "firefox",
  // This Firefox cannot emulate media features, and null asks for none.
  contextOptions: {
    colorScheme: null,
    reducedMotion: null,
    forcedColors: null,
    contrast: null,
  },
  colorScheme: null,
  reducedMotion: null,
  channel: "moz-firefox",
  launchOptions: { executablePath: programPath("firefox-esr") },
});

test("in Firefox, a sketch plays, and a cell asks and is checked", async ({
  page,
}) => {
  await page.goto("noughts-and-crosses/");
  const game = await wake(
    page.getByRole("region", { name: "against the computer" }),
  );
  await game.getByRole("application").press("Enter");
  await expect(game).toContainText("The computer played 5.");

  for (const language of ["Python", "TypeScript"]) {
    const cell = await openCell(
      page,
      "noughts-and-crosses/get-player-move/",
      language,
    );
    await cell.loadSolution();
    await cell.press("Run");
    await cell.card.getByLabel("Type your answer").pressSequentially("6");
    await page.keyboard.press("Enter");
    await expect(cell.card.locator(".badge")).toHaveText("✓ Matches");
    await cell.press("Check");
    await expect(cell.status).toContainText("Full marks.");
  }
});
