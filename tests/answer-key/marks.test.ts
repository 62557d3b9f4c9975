import { describe, expect, test } from "vitest";
import { loadAssignments } from "#lib/assignments/index.ts";
import { codeFile, moduleOf, solutionWith } from "../support/code.ts";
import { failures } from "../support/marks.ts";
import { mistakesOf } from "../support/mistakes.ts";
import { marksFor } from "../support/python.ts";
import { expectFitForThePage } from "../support/wording.ts";

describe.each(await loadAssignments())(
  "Marking $title",
  ({ id, functions }) => {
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
      const { score, needsReview } = await marksFor(
        id,
        moduleOf(id, "starter"),
      );
      expect(score).toBeLessThan(5);
      expect(needsReview).toBe(false);
    });

    test.each(mistakesOf(id))(
      "$id fails with its own feedback, and costs its callers nothing",
      async ({ path, function: name, score, fails, says }) => {
        const callers = functions.filter(({ uses }) => uses?.includes(name));
        const marks = await marksFor(
          id,
          solutionWith(id, codeFile(`${path}.py`)),
          [name, ...callers.map((caller) => caller.name)],
        );
        expectFitForThePage(marks, "python");
        const failed = failures(marks);
        expect(failed.map((check) => `${check.name} ${check.id}`)).toEqual(
          fails.map((check) => `${name} ${check}`),
        );
        expect(marks.parts[0].score).toBe(score);
        expect(failed.map(({ message }) => message).join("\n")).toMatch(says);
        for (const { input, expected, actual } of failed)
          expect([input, expected, actual]).not.toContain(undefined);
      },
    );
  },
);
