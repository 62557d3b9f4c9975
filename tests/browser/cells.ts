import { chooseLanguage, expect, wake } from "./site.ts";

function controlsOf(page, card) {
  const status = card.locator(".task-status [role=status]");
  const press = (name) =>
    card.getByRole("button", { name, exact: true }).click();
  const editor = card.getByRole("textbox", { name: /^Your / });
  async function fill(box, text) {
    await box.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  }
  /** Takes each rung of help until the next one has this name. */
  async function climbTo(name) {
    const rung = card.locator(".hints > .controls button").first();
    while ((await rung.textContent()) !== name) {
      const now = await rung.textContent();
      await rung.click();
      await expect(rung).not.toHaveText(now);
    }
  }
  return {
    card,
    status,
    editor,
    press,
    write: (code) => fill(editor, code),
    writeExample: (code) =>
      fill(card.getByRole("textbox", { name: "The example call" }), code),
    async answer(...lines) {
      for (const line of lines) {
        await card.getByLabel("Type your answer").fill(line);
        await page.keyboard.press("Enter");
      }
    },
    climbTo,
    async loadSolution() {
      await climbTo("Load the solution");
      await press("Load the solution");
    },
  };
}

async function visit(page, path, language) {
  await page.goto(path);
  if (language) await chooseLanguage(page, language);
}

export async function openCell(page, path, language = undefined) {
  await visit(page, path, language);
  const cell = controlsOf(page, await wake(page.locator(".cell:visible")));
  await expect(cell.editor).toBeVisible();
  return cell;
}

export async function openProgram(page, id) {
  await page.goto(`${id}/whole-program/`);
  return controlsOf(page, await wake(page.locator(".my-program:visible")));
}

export async function downloaded(page, action) {
  const saving = page.waitForEvent("download");
  await action();
  return (await saving).path();
}
