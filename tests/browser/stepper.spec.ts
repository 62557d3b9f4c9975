import { openCell } from "./cells.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from "./site.ts";

test("shared rows are visibly one list, and the changed cell is marked", async ({
  page,
}) => {
  const cell = await openCell(page, "life-board/create2darray/");
  await cell.write(
    "def Create2DArray(rows, cols):\n    row = [0] * cols\n    return [row] * rows\n",
  );
  await cell.press("Step through");
  const stepper = cell.card.getByRole("group", { name: "Step through" });
  const now = stepper.locator(".step-now");
  await expect(now).toContainText(
    "Step 1 of 7. About to run line 1: board = Create2DArray(2, 3)",
  );

  await cell.press("Step");
  await expect(stepper.locator(".stack > li > b")).toHaveText([
    "Create2DArray",
    "Outside any function",
  ]);
  await expect(stepper.locator("[aria-current]")).toContainText("row = [0] *");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("o");
  await expect(now).toContainText("board[0][0] = 1");
  await page.keyboard.press("ArrowRight");
  await expect(stepper.getByRole("row")).toHaveText([
    "[0] [1] are one list:100",
  ]);
  await expect(stepper.locator("td mark")).toHaveText(["1"]);
  await expect(stepper.locator("pre")).toHaveText("");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 700 });
  await expectNoSidewaysScroll(page);

  await stepper.getByRole("slider").fill("6");
  await expect(stepper.locator("pre")).toHaveText("[[1, 0, 0], [1, 0, 0]]");
});

test("the solution steps through input() and files, and leaves the student's cell and files alone", async ({
  page,
}) => {
  const cell = await openCell(page, "noughts-and-crosses/save-score/");
  await cell.climbTo("Load the solution");
  await cell.press("Step through the solution");
  await cell.answer("red");
  const stepper = cell.card.getByRole("group", { name: "Step through" });
  await stepper.getByRole("slider").fill("5");
  await expect(stepper.locator(".variables").first()).toContainText("'red'");
  await stepper.getByRole("slider").press("End");
  await expect(stepper.locator("pre")).toContainText(
    /Enter your name: red.*\{'red': -2\}/s,
  );
  await expect(cell.editor).toContainText("develop code");
  await expect(cell.card).toContainText("leaderboard.txt (does not exist yet)");
});

test("a long trace is cut with a message, and an error can be stepped up to", async ({
  page,
}) => {
  const cell = await openCell(page, "life-board/create2darray/");
  await cell.writeExample("while True:\n    x = 1");
  await cell.press("Step through");
  await expect(cell.card.locator(".stepper .notice")).toContainText(
    "first 3,000 steps",
  );
  await cell.writeExample("x = []\nx[0]");
  await cell.press("Step through");
  await expect(cell.status).toContainText("IndexError");
  await expect(cell.card.locator(".step-now")).toContainText("Step 1 of 3.");
});
