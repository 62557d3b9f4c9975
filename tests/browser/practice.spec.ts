import { CHALLENGES } from "../support/challenges.ts";
import { openCell } from "./cells.ts";
import { expect, expectAccessible, test, wake } from "./site.ts";

test("a student answers a tutor and passes a challenge, and both outlast a reload", async ({
  page,
}) => {
  const cell = await openCell(page, "life-board/test-yourself/", "TypeScript");
  await cell.press("Check");
  await expect(cell.status).toContainText("Not yet. It made no file.");
  await cell.write(CHALLENGES["life-board"].typescript);
  await expect(cell.status).toContainText("your code");
  await cell.press("Check");
  await expect(cell.status).toHaveText("Every check passes.");
  await expect(cell.card.locator(".checks")).not.toContainText("1 / 1");

  const question = page.locator("#new-rows");
  const answer = question.getByRole("textbox");
  await wake(question.locator(".own-answer"));
  await answer.fill("They would be <one> row.");
  await expect(question.getByText("What a tutor listens for")).toBeHidden();
  await question.getByText("Compare with a good answer").click();
  await expect(question.getByText("What a tutor listens for")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await wake(question.locator(".own-answer"));
  await expect(answer).toHaveValue("They would be <one> row.");
  await expect(
    page.locator('a.passed[href$="life-board/test-yourself/"]').first(),
  ).toBeAttached();
});
