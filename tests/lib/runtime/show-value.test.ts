import { expect, test } from "vitest";
import { asPython } from "#lib/runtime/show-value.ts";

test.each([
  ["red", "'red'"],
  ["it's", `"it's"`],
  ['{\n"red": 0}', String.raw`'{\n"red": 0}'`],
  [`"it's"`, String.raw`'"it\'s"'`],
  ['\\"\\', String.raw`'\\"\\'`],
])("%j is quoted as Python quotes it", (text, shown) => {
  expect(asPython(text)).toBe(shown);
});
