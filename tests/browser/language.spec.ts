import { readFileSync } from "node:fs";
import { chooseLanguage, expect, languageButton, test, wake } from "./site.ts";

const LESSON = "cell-simulation/next-generation/";

/** The lab names the chosen language when it cannot find the student's function. */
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

test("the language that 0.1.0 remembered stays chosen, and the lab follows each choice", async ({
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
  await expect(languageButton(page, "TypeScript")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await expectLabToUse(page, "TypeScript");

  await page.goto(LESSON);
  await chooseLanguage(page, "Python");
  await expectLabToUse(page, "Python");
});
