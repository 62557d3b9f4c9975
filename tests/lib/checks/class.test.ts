import { globSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { checksFor } from "#lib/checks/index.ts";
import { markClass } from "#lib/marking/mark-class.ts";
import { submissionsAt } from "../../../src/cli/submissions.ts";
import { fixture } from "../../support/code.ts";
import { python } from "../../support/python.ts";

const classes = globSync("*/*.expected.json", { cwd: "tests/fixtures" }).map(
  (file) => file.replace(".expected.json", ""),
);

describe.each(classes)("the model-labelled %s", (folder) => {
  const labels = JSON.parse(fixture(`${folder}.expected.json`));
  let marks = [];
  beforeAll(async () => {
    const checks = checksFor(folder.split(/[\\/]/)[1]);
    marks = await markClass(
      await submissionsAt(`tests/fixtures/${folder}`, checks),
      checks,
      python,
    );
  });

  test.each(Object.entries(labels))(
    "%s gets its verdicts",
    (id, { loses, either = [], needsReview }) => {
      const marked = marks.find((one) => one.id === id);
      const lost = marked.parts.filter(
        ({ name, score, outOf }) => score < outOf && !either.includes(name),
      );
      expect(lost.map(({ name }) => name).sort()).toEqual(loses.toSorted());
      if (needsReview !== null) expect(marked.needsReview).toBe(needsReview);
    },
  );
});
