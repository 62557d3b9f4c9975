import { openCell } from "./cells.ts";
import { expect, expectAccessible, test, wake } from "./site.ts";

const LESSON = "life-board/create2darray/";

async function expectNextRunWorks(cell, code) {
  await cell.writeExample(code);
  await cell.press("Run");
  await expect(cell.card.locator(".output pre").last()).toHaveText("42");
}

const RUNAWAYS = {
  Python: [
    ["while True: pass", "It was still running after"],
    ["while True: print('flood')", "It printed more than"],
    ["def f(): f()\nf()", "too deep"],
    [
      "import sys\nsys.setrecursionlimit(10**8)\ndef f(): list(map(lambda _: f(), [0]))\nf()",
      "deep inside one another",
    ],
    ["x = []\nwhile True: x.append('a' * 10**6)", "ran out of memory"],
  ],
  TypeScript: [
    ["while (true) {}", "It was still running after"],
    ["while (true) print('flood');", "It printed more than"],
    ["function f() { f(); }\nf();", "too deep"],
    [
      "const x = [];\nwhile (true) x.push(new Array(1e6).fill(0));",
      "ran out of memory",
    ],
  ],
};

for (const [language, runaways] of Object.entries(RUNAWAYS)) {
  test(`runaway ${language} ends with a message, and the next Run works`, async ({
    page,
    faults,
  }) => {
    const cell = await openCell(page, LESSON, language);
    for (const [code, message] of runaways) {
      await cell.writeExample(code);
      await cell.press("Run");
      await expect(cell.status).toContainText(new RegExp(message));
      await expectNextRunWorks(cell, "print(6 * 7)");
    }
    // Pyodide reports its own death on the console.
    if (language === "Python") faults.length = 0;
  });
}

for (const [what, code, shown] of [
  [
    "a print-and-sleep loop",
    "import time\nwhile True:\n    print('tick')\n    time.sleep(0.05)",
    /tick.*tick.*tick/s,
  ],
  [
    "a bare except round input()",
    "while True:\n    try: input('Well? ')\n    except: pass",
    /Well\?/,
  ],
  [
    "a loop inside C",
    "import itertools\nprint('started')\nsum(itertools.count())",
    /started/,
  ],
]) {
  test(`Stop ends ${what}`, async ({ page }) => {
    const cell = await openCell(page, LESSON);
    await cell.writeExample(code);
    await cell.press("Run");
    await expect(cell.card.locator(".console")).toContainText(shown);
    await cell.press("Stop");
    await expect(cell.status).toHaveText("Stopped.");
    await expect(cell.card.getByLabel("Type your answer")).toHaveCount(0);
    await expectNextRunWorks(cell, "print(6 * 7)");
  });
}

test("an error is marked on the student's own line, and explained above the traceback", async ({
  page,
}) => {
  const cell = await openCell(page, "life-board/initializeboard/");
  await cell.write(
    "def InitializeBoard(board):\n    rows = len(board)\n    board[rows] = 0",
  );
  await cell.editor.press("Shift+Enter");
  await expect(cell.status).toContainText("IndexError on line 3. rows is ");
  await expect(cell.card.locator(".error-line")).toHaveText("board[rows] = 0");
  await expect(cell.card.locator(".output pre")).toContainText(
    'File "InitializeBoard", line 3',
  );
  await expectAccessible(page);

  await cell.write(
    "def InitializeBoard(board):\n    for row in board\n        pass",
  );
  await cell.press("Check");
  await expect(cell.status).toContainText("SyntaxError on line 2");
  await expect(cell.card.locator(".error-line")).toHaveText("for row in board");
});

test("pasted Python 2 runs, labelled as translated, on the data file as edited", async ({
  page,
}) => {
  const cell = await openCell(page, "life-board/populateboardfromfile/");
  await cell.write(
    'def PopulateBoardFromFile(board, fileName):\n\tprint "found", open(fileName).read(), 7 / 2',
  );
  await cell.card.getByText("Files:").click();
  await cell.card.getByRole("textbox", { name: /\.dat$/ }).fill("4 2");
  await cell.press("Run");
  await expect(cell.card).toContainText("It was translated");
  await expect(cell.card.locator(".output pre").last()).toContainText(
    "found 4 2 3",
  );
  await expect(cell.card.locator(".badge")).toHaveText(
    "Nothing to compare with",
  );
});

test("Python loads only when a cell is reached for, shows progress, and can be tried again", async ({
  page,
  context,
  faults,
}) => {
  let requests = 0;
  const released = Promise.withResolvers();
  await context.route("**/pyodide.asm.wasm", async (route) => {
    if (++requests > 1) return route.continue();
    await released.promise;
    await route.abort();
  });
  const cell = await openCell(page, LESSON);
  await page.waitForLoadState("networkidle");
  expect([requests, page.workers().length]).toEqual([0, 0]);

  await cell.press("Run");
  await expect(cell.card.getByRole("progressbar")).toBeVisible();
  released.resolve();
  await expect(cell.status).toContainText("Python could not be downloaded");
  await cell.press("Try again");
  await expect(cell.status).toContainText("TypeError");
  faults.length = 0;
});

test("without JSPI the game is still playable, and a random choice stays as it was", async ({
  page,
  context,
}) => {
  await context.route("**/python.worker-*.js", async (route) => {
    const body = `delete WebAssembly.Suspending; delete WebAssembly.promising;${await (await route.fetch()).text()}`;
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  const cell = await openCell(page, "noughts-and-crosses/play-game/");
  await cell.loadSolution();
  await cell.press("Run");
  await cell.answer("1", "2", "4");
  await expect(cell.card.locator(".badge")).toHaveText("✓ Matches");
  expect(
    await page.workers()[0].evaluate(() => "Suspending" in WebAssembly),
  ).toBe(false);

  await cell.writeExample("n = random.random()\nprint(n)\ninput()\nprint(n)");
  await cell.press("Run");
  await cell.answer("");
  await expect(cell.card.locator(".output pre").last()).toHaveText(
    /^(0\.\d+)\s+\1\s*$/,
  );
});

test("Tab indents, Escape lets the keyboard leave, and phones do not correct code", async ({
  page,
}) => {
  const cell = await openCell(page, LESSON);
  await cell.write("x");
  await cell.editor.press("Tab");
  expect(await cell.editor.textContent()).toBe("    x");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(
    cell.card.getByRole("textbox", { name: "The example call" }),
  ).toBeFocused();
  await expect(cell.editor).toHaveAttribute("autocorrect", "off");
  await expect(cell.editor).toHaveAttribute("autocapitalize", "off");
});

test.describe("before scripts load", () => {
  test.use({ javaScriptEnabled: false });
  test("the cell's code is readable", async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator(".cell:visible .editor").first()).toContainText(
      "def Create2DArray(",
    );
  });
});

test.describe("the student's code drives a sketch", () => {
  test.use({ reducedMotion: "reduce" });
  const sketchIn = (page, name) => wake(page.getByRole("region", { name }));

  test("choose_computer_move", async ({ page }) => {
    const cell = await openCell(
      page,
      "noughts-and-crosses/choose-computer-move/",
    );
    const game = await sketchIn(page, "against the computer");
    await game.getByLabel("Opponent").selectOption("My choose_computer_move");
    await game.getByRole("application").press("Enter");
    await expect(game).toContainText(
      "You have not written choose_computer_move in Python yet",
    );
    await cell.write("def choose_computer_move(board): return 2, 1");
    await game.getByRole("application").press("Enter");
    await expect(game).toContainText("The computer played 8.");
  });

  test("PopulateBoardFromFile", async ({ page }) => {
    const cell = await openCell(
      page,
      "life-board/populateboardfromfile/",
      "TypeScript",
    );
    await cell.write(
      "function PopulateBoardFromFile(board, name, io) { board[0].fill('L'); io.print(io.readFile(name)); }",
    );
    const loader = await sketchIn(page, "filled from a data file");
    await loader.getByRole("textbox").fill("my line");
    await loader.getByRole("button", { name: "Use my function" }).click();
    await expect(loader).toContainText("Live cells: 10.");
    await expect(loader.getByRole("log")).toHaveText("my line");
  });

  test("next_generation", async ({ page }) => {
    const cell = await openCell(page, "cell-simulation/next-generation/");
    await cell.write("def next_generation(grid): return grid");
    const slides = await sketchIn(page, "beside another");
    await slides.getByLabel("Start", { exact: true }).selectOption("Blinker");
    for (const [rule, differ] of [
      ["Updating in place", 5],
      ["-1 wraps round", 0],
      ["My next_generation", 4],
    ]) {
      await slides.getByLabel("The rule on the right").selectOption(rule);
      await expect(slides).toContainText("Generation 0.");
      await slides.getByRole("button", { name: "Step" }).click();
      await expect(slides).toContainText(
        `Generation 1. Cells that differ: ${differ}.`,
      );
    }
  });
});
