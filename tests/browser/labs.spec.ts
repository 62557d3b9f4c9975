import { readFileSync } from "node:fs";
import { downloaded } from "./cells.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openSketch,
  test,
  wake,
} from "./site.ts";

test.use({ reducedMotion: "reduce" });

const click = (sketch, name) =>
  sketch.getByRole("button", { name, exact: true }).click();
const description = (sketch) => sketch.locator(".sketch-description");
async function press(sketch, ...keys) {
  for (const key of keys) await sketch.getByRole("application").press(key);
}
const openLab = (page, hash = "") =>
  openSketch(page, `cell-simulation/life-lab/${hash}`, "The Life lab");
async function cellOf(lab, row, col) {
  const size = (await lab.getByRole("application").boundingBox()).width / 40;
  return { position: { x: (col + 0.5) * size, y: (row + 0.5) * size } };
}
async function draw(lab, ...cells) {
  for (const cell of cells)
    await lab.getByRole("application").click(await cellOf(lab, ...cell));
}
const CORNER_GLIDER = `#board=${"8000000040000000s".padEnd(240, "0")}`;

test("the explorer labels squares, explains the impossible, steps the search and counts live", async ({
  page,
}) => {
  const setup = await openSketch(
    page,
    "noughts-and-crosses/minimax/",
    "Set up a position",
  );
  const tree = await wake(
    page.getByRole("region", { name: "The game tree", exact: true }),
  );
  await expect(description(setup)).toHaveText(
    "O to move. 7: loss in 2; 9: draw in 2.",
  );
  for (let step = 0; step < 5; step++) await click(tree, "Step");
  await expect(description(tree)).toContainText("O at 7 scores -8.");
  await click(tree, "Back");
  await expect(description(tree)).toContainText("X at 9 scores -8.");

  await press(setup, "Enter");
  await expect(description(setup)).toContainText(
    "No game can reach this. O has more marks than X",
  );
  await setup
    .getByLabel("Position", { exact: true })
    .selectOption("The empty board");
  await expect(description(tree)).toContainText(
    "549,946 positions, and alpha-beta 20,866.",
  );
  await click(tree, "Prefer quick wins");
  await expect(description(tree)).toContainText("alpha-beta 18,297.");
  await press(tree, "ArrowDown", "ArrowRight", "Enter");
  await expect(tree.locator(".moves")).not.toContainText("pruned");
  await click(tree, "Alpha-beta");
  await press(tree, "Enter");
  await expect(tree.locator(".moves")).toContainText("O at 9: pruned");
});

test("the game has weaker opponents, takes a move back, and says why", async ({
  page,
}) => {
  const game = await openSketch(
    page,
    "noughts-and-crosses/",
    "Noughts and crosses against the computer",
  );
  await game.getByLabel("Opponent").selectOption("Win and block");
  await press(game, "Enter");
  await expect(description(game)).toContainText("The computer played 2.");
  await click(game, "Why there?");
  await expect(description(game)).toContainText("It missed a better move: 5.");
  await click(game, "Take back");
  await expect(description(game)).toHaveText("You are X. Your move.");
  await game.getByLabel("Opponent").selectOption("Random");
  await press(game, "Enter");
  await expect(description(game)).toContainText(/The computer played [2-9]\./);
});

test("the lab opens a file, finds its period, rewinds, saves it and links to it", async ({
  page,
  context,
}) => {
  const lab = await openLab(page);
  await lab.getByLabel("Open a pattern").setInputFiles({
    name: "b.cells",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeff!Blinker\r\nOOO\r\n"),
  });
  await expect(lab.getByRole("status")).toHaveText("Loaded b.cells.");
  await click(lab, "Step");
  await click(lab, "Step");
  await expect(description(lab)).toContainText("It repeats with period 2");
  await expect(lab.locator("polyline")).toHaveAttribute(
    "points",
    "0,4 50,4 100,4",
  );
  await lab.getByRole("slider", { name: "Rewind" }).fill("1");
  await expect(description(lab)).toHaveText("Generation 1. Population 3.");
  await lab.getByRole("application").hover(await cellOf(lab, 14, 18));
  await expect(lab.locator(".fate")).toContainText(
    "3 live neighbours. Exactly 3: it will be born.",
  );

  const saved = async (name) =>
    readFileSync(await downloaded(page, () => click(lab, name)), "utf8");
  expect(await saved("Save as RLE")).toBe(
    "x = 40, y = 30, rule = B3/S23\n13$19bo$19bo$19bo!\n",
  );
  await click(lab, "Copy a link");
  await expectAccessible(page);
  const { hash } = new URL(
    await lab.getByLabel("Link to the board").inputValue(),
  );
  const other = await context.newPage();
  const copy = await openLab(other, hash);
  expect(
    readFileSync(
      await downloaded(other, () => click(copy, "Save as coordinates")),
      "utf8",
    ),
  ).toBe("13 19\n14 19\n15 19\n");
});

test("a pattern can be dropped or pasted, and a refused one leaves the board alone", async ({
  page,
}) => {
  const lab = await openLab(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["bo$2bo$3o!"], "glider.rle"));
    return transfer;
  });
  await lab.dispatchEvent("drop", { dataTransfer });
  await expect(description(lab)).toContainText("Population 5.");
  await lab.getByText("Paste a pattern", { exact: true }).click();
  for (const [text, cause] of [
    ["x = 1, y = 1, rule = B36/S23\no!", "another rule"],
    ["50o!", "too big for the slide"],
    ["x = 2, y = 2\no?", "damaged on line 2"],
  ]) {
    await lab.getByLabel("The pattern's text").fill(text);
    await click(lab, "Load it");
    await expect(lab.getByRole("status")).toContainText(cause);
  }
  await expect(description(lab)).toContainText("Population 5.");
  await lab.getByRole("application").evaluate((slide) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "OO\nOO");
    slide.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true }),
    );
  });
  await expect(description(lab)).toContainText("Population 4.");
});

test("a glider in the corner, and an empty board, open as they were saved", async ({
  page,
}) => {
  const lab = await openLab(page);
  for (const [cells, link] of [
    [
      [
        [0, 1],
        [1, 2],
        [2, 0],
        [2, 1],
        [2, 2],
      ],
      CORNER_GLIDER,
    ],
    [[], `#board=${"0".repeat(240)}`],
  ]) {
    await click(lab, "Clear");
    await draw(lab, ...cells);
    for (const form of ["Save as RLE", "Save as coordinates"]) {
      const file = await downloaded(page, () => click(lab, form));
      await click(lab, "Random");
      await lab.getByLabel("Open a pattern").setInputFiles(file);
      await expect(lab.getByRole("status")).toContainText("Loaded");
      await click(lab, "Copy a link");
      await expect(lab.getByLabel("Link to the board")).toHaveValue(
        page.url() + link,
      );
    }
  }
});

test("Undo brings back the run that a click replaced, and takes back a stroke whole", async ({
  page,
}) => {
  const lab = await openLab(page);
  await expect(lab.getByRole("button", { name: "Undo" })).toBeDisabled();
  const patterns = lab.getByLabel("Pattern", { exact: true });
  await patterns.selectOption("Glider");
  for (let i = 0; i < 3; i++) await click(lab, "Step");
  await click(lab, "Back");
  for (const replace of [
    () => click(lab, "Random"),
    () => click(lab, "Clear"),
    () => patterns.selectOption("Block"),
    () => draw(lab, [0, 0]),
    async () => {
      await lab.getByRole("application").hover(await cellOf(lab, 1, 1));
      await page.mouse.down();
      await lab.getByRole("application").hover(await cellOf(lab, 1, 10));
      await page.mouse.up();
    },
  ]) {
    await replace();
    await expect(description(lab)).toContainText("Generation 0.");
    await click(lab, "Undo");
    await expect(description(lab)).toHaveText("Generation 2. Population 5.");
    await expect(lab.getByRole("slider")).toHaveAttribute("max", "3");
    await expect(patterns).toHaveValue("Glider");
  }
  await click(lab, "Redo");
  await expect(description(lab)).toHaveText("Generation 0. Population 15.");
});

test("a link, the address and a message go when the board is no longer theirs", async ({
  page,
}) => {
  const lab = await openLab(page, CORNER_GLIDER);
  const [status, link] = [
    lab.getByRole("status"),
    lab.getByLabel("Link to the board"),
  ];
  await expect(status).toHaveText("Loaded the link's board.");
  await click(lab, "Copy a link");
  await expect(link).toHaveValue(page.url());
  await click(lab, "Step");
  await expect(link).toBeHidden();
  expect(page.url()).toContain(CORNER_GLIDER);
  await draw(lab, [9, 9]);
  await expect(status).toBeEmpty();
  await expect(page).toHaveURL(/life-lab\/$/);

  await page.goto(page.url() + CORNER_GLIDER.slice(0, -1));
  await expect(status).toContainText("cut short");
  await expect(description(lab)).toContainText("Population 6.");
  await click(lab, "Clear");
  await expect(status).toBeEmpty();
  await expect(page).toHaveURL(/life-lab\/$/);
});

test("at 1280 x 720 the board, its controls, the generation, the slider and an error are in view together", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const lab = await openLab(page);
  await lab.getByText("Paste a pattern", { exact: true }).click();
  await lab.getByLabel("The pattern's text").fill("50 50");
  await click(lab, "Load it");
  await expect(lab.getByRole("status")).toContainText("could be");
  await lab.evaluate((card) => card.scrollIntoView());
  const header = await page.getByRole("banner").boundingBox();
  const parts = await lab
    .locator(
      ".stage, button, .button, select, [type=range], .fate, .sketch-description, [role=status]",
    )
    .all();
  expect(parts.length).toBeGreaterThan(15);
  for (const part of parts) {
    const { y, height } = await part.boundingBox();
    expect(y).toBeGreaterThanOrEqual(header.height);
    expect(y + height).toBeLessThanOrEqual(720);
  }
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("the three engines race in a worker and agree, and their times go with the board's size", async ({
  page,
}) => {
  const race = await openSketch(
    page,
    "cell-simulation/make-it-fast/",
    "The race",
  );
  await race.getByLabel("Board size").selectOption("256 x 256");
  await click(race, "Race");
  await expect(race.getByRole("status")).toContainText("All three end with");
  expect(page.workers()).toHaveLength(1);
  await expect(race).toContainText(/\d ms/);
  await race.getByLabel("Board size").selectOption("1024 x 1024");
  await expect(race).not.toContainText(/\d ms|All three/);
  await click(race, "Race");
  await race.getByLabel("Board size").selectOption("256 x 256");
  await expect(race.getByRole("button").first()).toHaveText("Race");
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test("a tap inspects a cell without changing it", async ({ page }) => {
    const lab = await openLab(page);
    await click(lab, "Clear");
    await click(lab, "Draw");
    await lab.getByRole("application").tap({ position: { x: 3, y: 3 } });
    await expect(lab.locator(".fate")).toContainText("Row 0, column 0 is dead");
    await expect(description(lab)).toContainText("Population 0.");
    await expectNoSidewaysScroll(page);
  });

  test("a tap opens a level of the tree", async ({ page }) => {
    const tree = await openSketch(
      page,
      "noughts-and-crosses/minimax/",
      "The game tree",
    );
    const { width, height } = await tree.getByRole("application").boundingBox();
    await tree
      .getByRole("application")
      .tap({ position: { x: width * 0.4, y: height * 0.46 } });
    await expect(tree.locator(".moves")).toHaveText("X at 9: -8");
  });
});
