import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  DEMOS,
  functionOf,
  versionOf,
} from "#components/lesson/demo/versions.ts";
import { MANIFESTS } from "#lib/assignments/index.ts";
import { LANGUAGES } from "#lib/notebook/blocks.ts";
import { exercisesOf } from "../support/cells.ts";
import { notebookOf } from "../support/notebook.ts";

const lessons = MANIFESTS.flatMap(({ id }) =>
  exercisesOf(id).map(([slug, { cell }]) => ({
    chapter: id,
    id: `${id}/${slug}`,
    cell,
  })),
).filter(({ id }) => existsSync(`src/content/demos/${id}.ts`));

describe.each(lessons)("the lesson $id", ({ chapter, id, cell }) => {
  test("opens with its function at work, and has steps, a snippet, a prediction and each of its bugs", () => {
    const page = readFileSync(`src/content/docs/${id}.mdx`, "utf8");
    expect(functionOf(DEMOS[id])).toBe(cell);
    expect(page.slice(0, page.indexOf("\n## "))).toContain("<AtWork />");
    const bugs = Object.keys(DEMOS[id].mistakes).map(
      (bug) => `<Bug id="${bug}"`,
    );
    for (const part of [
      "<Steps>",
      "<Try ",
      "<Predict",
      ...bugs,
      "## Write it yourself",
      "<Exercise />",
    ])
      expect(page.replace(/\s+/g, " ")).toContain(part);
  });

  // The build fails unless the steps uncover every line of this text.
  test.each(LANGUAGES)(
    "shows %s that gets full marks in its cell",
    async (language) => {
      const notebook = notebookOf(chapter, language);
      notebook.write(cell, (await versionOf(id))[language].text);
      const summary = await notebook.check(cell);
      expect(notebook.state(cell), summary).toBe("passed");
    },
  );
});
