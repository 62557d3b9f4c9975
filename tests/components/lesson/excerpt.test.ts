import { expect, test } from "vitest";
import {
  aroundFault,
  builtUpTo,
  definition,
} from "#components/lesson/excerpt.ts";

const PYTHON =
  "import x\n\ndef f(a):\n    b = 1\n\n    c = 2\n    return c\n\n\ndef g():\n    # Wrong: why\n    return 0\n";

test("a definition runs to the end of its body and no further", () => {
  expect(definition(PYTHON, "python", "f")).toBe(
    "def f(a):\n    b = 1\n\n    c = 2\n    return c",
  );
  expect(
    definition(
      "export async function f(\n  a,\n) {\n  if (a) {\n  }\n}\nf();",
      "typescript",
      "f",
    ),
  ).toBe("async function f(\n  a,\n) {\n  if (a) {\n  }\n}");
});

test("a step shows the function so far, with its lines marked", () => {
  expect(
    builtUpTo(definition(PYTHON, "python", "f"), "python", "b = 1 ... c = 2"),
  ).toEqual({
    code: "def f(a):\n    b = 1\n\n    c = 2\n    # …",
    marked: [2, 3, 4],
  });
});

test("the marks stay on their lines when a long opening is left out", () => {
  const long = `def f():\n${Array.from({ length: 30 }, (_, i) => `    step_${i}_()`).join("\n")}`;
  const { code, marked } = builtUpTo(long, "python", "step_25_");
  expect(code).not.toContain("step_3_");
  expect(marked.map((line) => code.split("\n")[line - 1])).toEqual([
    "    step_25_()",
  ]);
});

test("a mistake marks its comment and the line below", () => {
  expect(aroundFault(PYTHON, "python")).toEqual({
    code: "def g():\n    # Wrong: why\n    return 0",
    marked: [2, 3],
  });
});

test.each(["gone", " = ", "c = 2 ... b = 1"])(
  "the reference %j is stale",
  (reference) => {
    expect(() => builtUpTo(PYTHON, "python", reference)).toThrow(
      "Stale reference",
    );
  },
);

test("a renamed function is a stale reference", () => {
  expect(() => definition(PYTHON, "python", "h")).toThrow("Stale reference");
});
