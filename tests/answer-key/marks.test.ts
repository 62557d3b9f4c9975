import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ASSIGNMENTS } from "#lib/assignments.ts";
import { checksFor } from "#lib/checks/index.ts";
import { CODE, codeFile, moduleOf, solutionWith } from "../support/code.ts";
import { MISTAKES } from "../support/mistakes.ts";
import { failures, marksFor } from "../support/python.ts";

describe.each(ASSIGNMENTS)("Marking $title", ({ id }) => {
  test("the solution scores 100, with no note", async () => {
    const { score, outOf, needsReview, parts } = await marksFor(
      id,
      moduleOf(id, "solution"),
    );
    expect([score, outOf, needsReview]).toEqual([100, 100, false]);
    expect(
      parts.flatMap(({ checks }) =>
        checks.filter(({ status }) => status !== "pass"),
      ),
    ).toEqual([]);
  });

  test("the starter scores under 5", async () => {
    const { score, needsReview } = await marksFor(id, moduleOf(id, "starter"));
    expect(score).toBeLessThan(5);
    expect(needsReview).toBe(false);
  });

  const mistakes = readdirSync(`${CODE}${id}/mistakes`).filter((file) =>
    file.endsWith(".py"),
  );
  test.each(mistakes)(
    "%s fails with its own feedback, and costs its callers nothing",
    async (file) => {
      const [name, feedback] = MISTAKES[id][file.replace(".py", "")];
      const withCallers = checksFor(id).functions.filter(
        (check) => check.name === name || check.uses?.includes(name),
      );
      const failed = failures(
        await marksFor(
          id,
          solutionWith(id, codeFile(`${id}/mistakes/${file}`)),
          withCallers.map((check) => check.name),
        ),
      );
      expect(new Set(failed.map((check) => check.name))).toEqual(
        new Set([name]),
      );
      expect(failed.map(({ message }) => message).join("\n")).toMatch(feedback);
      for (const { input, expected, actual } of failed)
        expect([input, expected, actual]).not.toContain(undefined);
    },
  );
});
