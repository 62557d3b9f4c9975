import { globSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fixture, moduleOf } from "../../support/code.ts";
import { PYTHON2, PYTHON3 } from "../../support/real-python.ts";
import { compiles } from "./users.ts";

function fixturesWithFullMarks(assignment) {
  return globSync(`*/${assignment}.txt`, {
    cwd: "tests/fixtures/verdicts",
  }).flatMap((record) =>
    [...fixture(`verdicts/${record}`).matchAll(/^(\S+): 100$/gm)].map(
      ([, id]) => `tests/fixtures/${dirname(record)}/${assignment}/${id}/*.py`,
    ),
  );
}

/** Our solution, the fixtures that score 100, and any that EDITS_ALSO matches. */
export function correctPrograms(assignment) {
  const also = process.env.EDITS_ALSO?.replace("ASSIGNMENT", assignment) ?? [];
  const files = globSync(fixturesWithFullMarks(assignment).concat(also));
  return [
    ["solution", moduleOf(assignment, "solution")],
    ...files
      .sort()
      .map((file) => [basename(dirname(file)), readFileSync(file, "utf8")]),
  ].map(([name, saved]) => {
    // Encodings and line ends are other tests' business.
    const text = saved.replace(/^\ufeff|\r|\ufffd/g, "");
    return { name, text, python: compiles(PYTHON3, text) ? PYTHON3 : PYTHON2 };
  });
}
