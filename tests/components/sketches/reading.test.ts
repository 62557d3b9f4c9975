import { expect, test } from "vitest";
import { toggled } from "#components/sketches/life-board/reading.ts";

test("clicking a dead cell adds its line, and keeps the bad lines", () => {
  expect(toggled("0 0a\n1 2\n", 2, 1)).toBe("0 0a\n1 2\n2 1");
  expect(toggled("", 0, 0)).toBe("0 0");
});

test("clicking a live cell removes every line that names it", () => {
  expect(toggled("1,2\n3 3\n01 2", 1, 2)).toBe("3 3");
});
