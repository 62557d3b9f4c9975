import { expect, test } from "vitest";
import { loadAssignment } from "#lib/assignments/index.ts";
import {
  CORRECT,
  FAULTS,
  namesRightLine,
  namesWrongLine,
} from "../support/faults.ts";

test("each faulty program is its own, and its label names a function and lines that it has", async () => {
  const texts = [...CORRECT, ...FAULTS].map(({ source }) => source.text);
  expect(new Set(texts).size).toBe(texts.length);
  for (const fault of FAULTS) {
    const { functions } = await loadAssignment(fault.assignment);
    expect(
      functions.map(({ name }) => name),
      fault.id,
    ).toContain(fault.function);
    expect(Math.max(...fault.lines), fault.id).toBeLessThanOrEqual(
      fault.source.text.split("\n").length,
    );
  }
});

test.each([
  ["its function is told a labelled line", { menu: 4 }, true, false],
  ["its function is told another line", { menu: 9 }, false, true],
  ["only another function is told the line", { welcome: 4 }, false, false],
  ["another function is misled", { menu: 3, welcome: 9 }, true, true],
  ["nothing is said", {}, false, false],
])("a fault is counted fairly when %s", (_, lines, right, wrong) => {
  const label = { function: "menu", lines: [3, 4] };
  const functions = ["welcome", "menu"].map((name) => ({
    name,
    diagnosis: lines[name] && { line: lines[name] },
  }));
  expect(namesRightLine(label, { functions })).toBe(right);
  expect(namesWrongLine(label, { functions })).toBe(wrong);
});
