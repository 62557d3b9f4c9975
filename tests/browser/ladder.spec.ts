import { openCell } from "./cells.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from "./site.ts";

const LESSON = "life-board/initializeboard/";
const MINE =
  "function InitializeBoard(board: Board) { for (const row of board) row.fill(MARK_DEAD); }";

test("the puzzle passes with help, the student's own code earns the tick, and progress follows", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  let cell = await openCell(page, LESSON, "TypeScript");
  const { card } = cell;
  await cell.write(MINE);
  await cell.climbTo("Put our lines in order");
  await cell.press("Put our lines in order");
  await cell.press("Check this order");
  await expect(card.locator(".puzzle-verdict")).toContainText(/^0 out of/);
  await expect(card.locator(".puzzle-verdict")).toBeInViewport();

  const piece = (text) => card.locator(".piece", { hasText: text });
  for (const key of ["ArrowUp", "ArrowUp"]) await piece("let row").press(key);
  await expect(piece("let row")).toBeFocused();
  await piece("MARK_DEAD").click();
  for (const name of ["Down", "Down", "Indent", "Indent"])
    await cell.press(name);
  await expect(card.locator(".puzzle [aria-live]")).toContainText(
    "Place 3 of 3, indent 2, after for (let col",
  );
  await piece("let col").locator(".grip").hover();
  const { x, y, height } = await piece("let col").boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 40, y + height / 2, { steps: 3 });
  await page.mouse.up();

  cell = await openCell(page, LESSON);
  await cell.press("Check this order");
  await expect(card.locator(".cell-outcome")).toContainText("Passed with help");
  await expect(page.locator(".contents .helped")).toHaveCount(1);
  await expect(page.locator(".contents .passed")).toHaveCount(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.goto("life-board/");
  await expect(page.locator("[data-total]")).toHaveText(["0", "1", "0"]);

  cell = await openCell(page, LESSON);
  await cell.press("Undo");
  await expect(cell.editor).toHaveText(MINE);
  await cell.press("Check");
  await card.getByText("Compare yours with ours").click();
  await expect(card.locator(".yours-and-ours pre")).toContainText([
    "row.fill",
    "board[row][col]",
  ]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await card.locator(".cell-outcome").getByRole("link").click();
  await expect(page).toHaveURL(/populateboardfromfile/);

  await page.goto("./");
  const progress = page.locator(".progress").first();
  await expect(progress.locator("[data-total]")).toHaveText(["1", "0", "0"]);
  await progress.getByText("Carry on with Create2DArray").click();
  await expect(page).toHaveURL(/create2darray/);
});
