import { openCell } from "./cells.ts";
import {
  chooseLanguage,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openSketch,
  test,
  wake,
} from "./site.ts";

const LESSON = "noughts-and-crosses/check-for-win/";

function partsOf(card) {
  return {
    card,
    lit: card.locator("[aria-current=step]"),
    caption: card.locator(".player-caption"),
    verdict: card.locator(".verdict"),
    press: (name) => card.getByRole("button", { name, exact: true }).click(),
    toEnd: () => card.getByRole("slider").press("End"),
    run: (label) =>
      card.getByRole("combobox", { name: "Run" }).selectOption({ label }),
  };
}

const opening = async (page) =>
  partsOf(await openSketch(page, LESSON, "check_for_win at work"));

test.use({ reducedMotion: "reduce" });

test("the opening sketch steps through any input and version, in either language, with no Python", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const { card, lit, caption, verdict, press, toEnd, run } =
    await opening(page);
  await expect(card.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(card).not.toContainText("return False");
  for (let step = 0; step < 3; step++) await press("Step");
  await expect(lit).toContainText(
    "if [board[i][0], board[i][1], board[i][2]] == three:",
  );
  await expect(caption).toContainText("row 0, which holds X, X and O");
  await press("Back");
  await expect(caption).toContainText("Now i is 0.");
  await card.getByLabel("Uncover all the code").check();
  await expect(card).toContainText("return False");

  await run("a bug: a win goes unseen");
  await expect(verdict).toHaveText("✗ Differs");
  await expect(card).not.toContainText("Wrong");

  // Square 3 goes from O to empty, so nobody has a line.
  const picture = card.getByRole("application");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"])
    await picture.press(key);
  await expect(card.locator(".outcome").first()).toContainText(
    "Our solution givesIt returns False",
  );
  await expect(verdict).toHaveText("✓ Matches");

  await chooseLanguage(page, "TypeScript");
  await expect(lit).toContainText("function check_for_win");
  await toEnd();
  await expect(caption).toContainText("check_for_win returns false.");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 700 });
  await expectNoSidewaysScroll(page);
  expect(requests.filter((url) => url.includes("pyodide"))).toEqual([]);

  await page.reload();
  await expect(lit).toContainText("function check_for_win");
});

for (const [language, code, mended] of [
  [
    "Python",
    "def check_for_win(b, m):\n    return b[0] == [m] * 3\n",
    "def check_for_win(b, m):\n    return b[3][0]\n",
  ],
  [
    "TypeScript",
    "function check_for_win(b, m) {\n  return b[0].join('') === m + m + m;\n}",
    "function check_for_win(b, m) {\n  return b[3][0];\n}",
  ],
]) {
  test(`the student's own ${language} runs in the same picture, and again after an edit`, async ({
    page,
  }) => {
    const cell = await openCell(page, LESSON, language);
    const { card, lit, caption, verdict, toEnd, run } = partsOf(
      await wake(page.getByRole("region", { name: "check_for_win at work" })),
    );
    await run("my own code");
    await expect(card).toContainText("You have not written this function yet");

    await cell.write(code);
    await card.scrollIntoViewIfNeeded();
    await expect(lit).toContainText("check_for_win(b, m)");
    await expect(verdict).toHaveText("✗ Differs");
    await toEnd();
    await expect(caption).toContainText("row 0, which holds X, X and O");

    await cell.write(mended);
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator(".outcome").last()).toContainText(
      /Error on line 2/,
    );
  });
}

test("the code panel grows with each step that is uncovered", async ({
  page,
}) => {
  const { card, lit } = partsOf(
    await openSketch(page, LESSON, "The function so far"),
  );
  await expect(card.getByRole("listitem")).toHaveCount(3);
  await expect(page.getByText("The bottom row is row 2")).toBeHidden();
  await page.getByRole("button", { name: "Next step" }).press("Enter");
  await expect(card.getByRole("listitem")).toHaveCount(6);
  await expect(lit).toContainText("for i in range(3)");
  await expect(page.locator(".step[open] summary")).toBeFocused();
  await page.getByRole("heading", { name: "Only then say no" }).click();
  await expect(lit).toContainText("return False");
  await expect(page.getByRole("button", { name: "Next step" })).toHaveCount(0);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 700 });
  await page.getByRole("heading", { name: "Test each row" }).click();
  await page
    .locator(".steps-panel")
    .getByRole("button", { name: "Next step" })
    .click();
  await expect(page.locator(".step[open] summary")).toHaveText(
    "Test each column",
  );

  await page
    .getByRole("link", { name: "Go straight to writing it yourself" })
    .click();
  await expect(page.locator(".cell:visible")).toBeInViewport();
});

test("a prediction is answered before it runs, and a wrong answer has its own reply", async ({
  page,
}) => {
  await page.goto(LESSON);
  const form = page.locator(".predict");
  const ran = page.getByRole("region", { name: "Your prediction, run" });
  await form.getByRole("button", { name: "Answer" }).click();
  await expect(form.locator(".answer:visible")).toHaveCount(0);
  await expect(page.locator(".predicted")).toBeHidden();
  for (const [answer, reply] of [
    ["8", /Not quite.*only when the answer is no/s],
    ["41", /Not quite.*Watch the small/s],
    ["4.0", /Yes\./],
  ]) {
    await form.getByLabel("Your prediction").fill(answer);
    await page.keyboard.press("Enter");
    await expect(form.locator(".answer:visible")).toHaveText(reply);
  }
  await page.locator(".predicted").scrollIntoViewIfNeeded();
  await expect(ran).toContainText("It returns True");
  await expectAccessible(page);
});

test("a bug is marked only once its line is picked, and can then be watched and mended", async ({
  page,
}) => {
  await page.goto(LESSON);
  const bug = page.locator("#no-after-one-row");
  await bug.getByRole("heading").click();
  const reply = bug.locator(".bug-reply");
  await bug.getByRole("button", { name: /^Line 3:/ }).click();
  await expect(reply).toContainText("not on line 3");
  await bug.getByRole("button", { name: /^Line 7:/ }).press("Enter");
  await expect(reply).toContainText("further down");
  await expect(bug.locator(".wrong")).toHaveCount(0);
  await expect(bug.getByText("never gets a second pass")).toBeHidden();

  await bug.getByRole("button", { name: "Line 12: return False" }).click();
  await expect(bug.getByText("never gets a second pass")).toBeVisible();
  const watched = partsOf(
    await wake(bug.getByRole("region", { name: "Watch it go wrong" })),
  );
  await watched.toEnd();
  await expect(watched.lit).toHaveClass("wrong");
  await expectAccessible(page);

  await bug.getByRole("button", { name: "Load it into my cell" }).click();
  await expect(
    page.locator(".cell:visible").getByRole("textbox").first(),
  ).toContainText("three = [mark, mark, mark]");
});
