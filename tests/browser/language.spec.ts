import { readFileSync } from "node:fs";
import { expect, test, wake } from "./site.ts";

const LESSON = "cell-simulation/next-generation/";
const tab = (page, name) => page.getByRole("tab", { name }).first();

/** The lab has no tabs, and names the chosen language when it cannot find the student's function. */
async function expectLabToUse(page, language) {
  await page.goto("cell-simulation/life-lab/");
  await wake(page.getByRole("region", { name: "The Life lab" }));
  const slides = await wake(
    page.getByRole("region", { name: "beside another" }),
  );
  await slides
    .getByLabel("The rule on the right")
    .selectOption("My next_generation");
  await slides.getByRole("button", { name: "Step" }).click();
  await expect(slides).toContainText(`in ${language}`);
}

test("the language that 0.1.0 remembered stays chosen, and a page with no tabs follows each choice", async ({
  page,
}) => {
  const released = JSON.parse(
    readFileSync("tests/fixtures/released/local-storage.json", "utf8"),
  );
  await page.goto("");
  await page.evaluate(
    (entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, value);
    },
    Object.entries(released).filter(
      ([key]) => !key.includes("cell-simulation"),
    ),
  );
  await page.goto(LESSON);
  await expect(tab(page, "TypeScript")).toHaveAttribute(
    "aria-selected",
    "true",
  );
  await expectLabToUse(page, "TypeScript");

  await page.goto(LESSON);
  await tab(page, "Python").click();
  await expectLabToUse(page, "Python");
});
