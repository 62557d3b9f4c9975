import { openCell, openProgram } from "./cells.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from "./site.ts";

const MISSES_A_ROW = `def check_for_draw(board):
    for row in range(1, 3):
        for col in range(3):
            if board[row][col] == ' ':
                return False
    return True
`;

test("a failed check finds its line, and can be stepped through until it is put right", async ({
  page,
}) => {
  const cell = await openCell(page, "noughts-and-crosses/check-for-draw/");
  const { card } = cell;
  await cell.write(MISSES_A_ROW);
  await cell.press("Check");
  await expect(cell.status).toContainText("0 out of 4");

  // Pressed at once, it must not cancel the search.
  await cell.press("Step through this failure");
  await expect(card.locator(".diagnosis")).toContainText("Look at line 2");
  await expect(card.locator(".search-status")).toContainText("Look at line 2");
  await expect(card.locator(".error-line")).toContainText("range(1, 3)");

  const failure = card.locator(".failure");
  await failure.getByRole("slider").press("End");
  await expect(failure.locator(".player-caption")).toContainText(
    "returns True",
  );
  await expect(failure.locator("canvas")).toBeVisible();
  await expect(failure.locator(".evidence .output")).toHaveText([
    "ExpectedFalse",
    "ActualTrue",
  ]);
  await expectAccessible(page);
  await cell.press("With every variable");
  await expect(failure.locator(".step-now")).toContainText(
    "About to run line 2",
  );
  await expect(failure.getByRole("table", { name: "board" })).toContainText(
    "' '",
  );
  await page.setViewportSize({ width: 360, height: 700 });
  await expectNoSidewaysScroll(page);

  await cell.write(`${MISSES_A_ROW}\n# An edit.\n`);
  await expect(card.locator(".diagnosis, .error-line")).toHaveCount(0);
  await expect(failure).toContainText("as it was when you pressed Check");
  await cell.press("Run");
  await expect(card.locator(".verdict")).toContainText(
    "Your last Check failed",
  );

  const program = await openProgram(page, "noughts-and-crosses");
  // From inside the page, so that Stop comes before the search can end.
  await program.card.evaluate((card) => {
    const said = card.querySelector(".search-status");
    const stop = [...card.querySelectorAll("button")].find(
      (one) => one.textContent === "Stop",
    );
    new MutationObserver(() => {
      if (said.textContent === "Looking for the line at fault…") stop.click();
    }).observe(said, { subtree: true, childList: true, characterData: true });
  });
  await program.press("Check");
  await expect(program.card.locator(".search-status")).toContainText(
    "Stopped looking",
  );
  await expect(program.status).toContainText("out of 100");
  const part = program.card.locator(".part", {
    has: page.getByRole("link", { name: "check_for_draw" }),
  });
  await part.getByRole("button", { name: "Step through this failure" }).click();
  await expect(part.locator(".player-code")).toContainText("range(1, 3)");
});
