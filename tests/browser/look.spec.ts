import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  languageButton,
  openSketch,
  test,
} from "./site.ts";

const MINIMAX = "noughts-and-crosses/minimax/";

test("the rail and the contents lead through the course, and leave the screen to the lesson", async ({
  page,
}) => {
  for (const [width, height] of [
    [1440, 900],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto("noughts-and-crosses/display-leaderboard/");
    const title = await page.getByRole("heading", { level: 1 }).boundingBox();
    expect(title.y + title.height).toBeLessThanOrEqual(150);
    const rail = page.getByRole("navigation", { name: "Noughts and Crosses" });
    await expect(rail.locator("[aria-current]")).toBeInViewport();
    await rail.getByRole("link", { name: "save_score" }).click();
    await expect(page).toHaveURL(/save-score/);

    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(page.locator("h1:target")).toBeVisible();

    await page.locator("footer").last().scrollIntoViewIfNeeded();
    await expect(languageButton(page, "TypeScript")).toBeInViewport({
      ratio: 1,
    });
    await page.getByRole("button", { name: "Contents" }).click();
    for (const theme of ["dark", "light"]) {
      await page
        .getByRole("combobox", { name: "Select theme" })
        .selectOption(theme);
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    }
  }
  await expectAccessible(page);
  await page
    .getByRole("navigation", { name: "Contents" })
    .getByRole("link", { name: "The rulings" })
    .click();
  await expect(
    page.getByRole("navigation", { name: "For instructors" }),
  ).toBeVisible();
});

for (const native of [true, false]) {
  test(`a sketch fills the screen, sharp and working, ${native ? "with" : "without"} the Fullscreen API`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    if (!native)
      await page.addInitScript(() => {
        delete Document.prototype.fullscreenEnabled;
        delete Element.prototype.requestFullscreen;
      });
    const sketch = await openSketch(page, MINIMAX, "Set up a position");
    const canvas = sketch.locator("canvas");
    const button = sketch.getByRole("button", { name: /full screen/i });
    await button.scrollIntoViewIfNeeded();
    const before = await canvas.boundingBox();
    // A page scrolls by whole pixels.
    const expectAsBefore = () =>
      expect
        .poll(() => canvas.boundingBox())
        .toEqual({ ...before, y: expect.closeTo(before.y, -0.3) });

    await button.click();
    await expect(
      page.locator(native ? ":fullscreen" : ":popover-open"),
    ).toHaveCount(1);
    await expect(button).toBeInViewport({ ratio: 1 });
    await expect(canvas).toBeInViewport({ ratio: 1 });
    const { width, height } = await canvas.boundingBox();
    expect(width).toBeGreaterThan(before.width * 1.5);
    await expect
      .poll(() => canvas.evaluate((c) => c.width))
      .toBeGreaterThanOrEqual(width);

    await sketch
      .getByLabel("Position", { exact: true })
      .selectOption("The empty board");
    await sketch
      .getByRole("application")
      .click({ position: { x: width / 2, y: height / 2 } });
    await expect(sketch.getByText("Square 5: X")).toBeAttached();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(sketch.getByText("Square 6: X")).toBeAttached();

    await page.keyboard.press("Escape");
    await expect(button).toHaveText("Full screen");
    await expectAsBefore();

    await button.click();
    await sketch.getByRole("button", { name: "Leave full screen" }).click();
    await expectAsBefore();
    await expect(page.locator("[inert]")).toHaveCount(0);
  });
}

test("on a phone, the game tree's nine first moves are large enough to tap", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const setUp = await openSketch(page, MINIMAX, "Set up a position");
  await setUp
    .getByLabel("Position", { exact: true })
    .selectOption("The empty board");
  const tree = page.getByRole("region", { name: "The game tree", exact: true });
  await tree.getByRole("application").focus();
  for (const key of ["Down", "Down", "Right", "Right", "Right"])
    await page.keyboard.press(`Arrow${key}`);
  await expect(tree.getByRole("application")).toContainText("X at 9");

  await tree.locator(".cursor").scrollIntoViewIfNeeded();
  const { x, y, width } = await tree.locator(".cursor").boundingBox();
  expect(width).toBeGreaterThanOrEqual(56);
  await page.mouse.click(x + width / 2, y + width / 2);
  await expect(tree.getByRole("listitem")).toHaveCount(8);
  await expect(tree.getByRole("listitem").last()).toContainText("O at 8");
  await expectNoSidewaysScroll(page);
});
