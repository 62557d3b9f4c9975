import { expect, test } from "vitest";
import { twinLines } from "#lib/demo/twins.ts";
import { uncoveredBy } from "#lib/demo/uncover.ts";

const PYTHON = `import json

LIMIT = 3


def helper(text):
    return json.loads(text)


def total(items):
    """Add them up."""
    count = 0
    for item in items:
        # Only small ones count.
        if item < LIMIT:
            count += max(item,
                         0)
    return count`;

const TYPESCRIPT = `function total(items) {
  let count = 0;
  for (const item of items) {
    if (item < LIMIT) {
      count += Math.max(item, 0);
    }
  }
  return count;
}`;

const step = (references, fn = undefined) => ({ references, fn });

test("a step brings its heading, comments, constants and imports, and a whole statement", () => {
  const steps = [
    step("count = 0"),
    step("for item ... max("),
    step("return count"),
    step(undefined),
    step(undefined, "helper"),
  ];
  expect(uncoveredBy(steps, PYTHON, "python", "total")).toEqual([
    [10, 11, 12],
    [3, 13, 14, 15, 16, 17],
    [18],
    [],
    [1, 6, 7],
  ]);
});

test("a whole helper brings those that it calls, unless they have steps of their own", () => {
  const code = "def a():\n    b()\ndef b():\n    c()\ndef c():\n    pass";
  const uncovered = (...names) =>
    uncoveredBy(
      names.map((fn) => ({ fn })),
      code,
      "python",
      "a",
    );
  expect(uncovered("a", "b")).toEqual([
    [1, 2],
    [3, 4, 5, 6],
  ]);
  expect(uncovered("a", "c", "b")).toEqual([
    [1, 2],
    [5, 6],
    [3, 4],
  ]);
});

test("a closing bracket comes with the line that opens it", () => {
  const steps = [
    step(["let count", "for ("]),
    step("if ( ... +="),
    step("return"),
  ];
  expect(uncoveredBy(steps, TYPESCRIPT, "typescript", "total")).toEqual([
    [1, 2, 3, 7, 9],
    [4, 5, 6],
    [8],
  ]);
});

test.each([
  [[step("count")], /"count" is on 3 lines/],
  [[step("gone")], /"gone" is on 0 lines/],
  [[step("let count ... gone")], /no "gone" follows/],
  [[step(undefined, "other")], /has no other/],
  [[step("let count ... +=")], /No step of total uncovers.*return count/s],
])("a stale or incomplete walk-through is refused: %j", (steps, message) => {
  expect(() => uncoveredBy(steps, TYPESCRIPT, "typescript", "total")).toThrow(
    message,
  );
});

test("each TypeScript line is paired with the Python that does its work", () => {
  expect(twinLines(TYPESCRIPT, PYTHON)).toEqual({
    1: 10,
    2: 12,
    3: 13,
    4: 15,
    5: 16,
    8: 18,
  });
});
