import { expect, test } from "vitest";
import { given } from "../../support/snippets.ts";

const OPTIONS = { typed: ["5"], files: { "a.txt": "3 4" } };

test.each([
  ["6 / 3", "2.0"],
  ["1\nx = (1,)\nx # the end", "(1,)"],
  ["x = 1", ""],
  ["[].append(1)", "None"],
  ["print('a')", "a"],
  ["print('a')\n'None'", "a\n'None'"],
  ["print(1)\nint('a')", "1\nValueError"],
  ["print(1)\nif", "SyntaxError"],
  ["input('? ') + open('a.txt').read()", "'53 4'"],
])("Python: %j gives %j", async (code, gives) => {
  expect(await given("python", code, OPTIONS)).toBe(gives);
});

test.each([
  ["[true, null, undefined, NaN, 'a']", "[true, null, undefined, NaN, 'a']"],
  ["1; const x: number = 2; (x + 1); // the end", "3"],
  ["const x = 1", ""],
  ["[1][5]", "undefined"],
  ["print(false, [null])", "false [null]"],
  ["new Map([['a', { b: new Set([1]) }]])", "Map {'a' => {b: Set {1}}}"],
  ["const a = [1]; a.push(a); a", "[1, …]"],
  ["print(1); null.x", "1\nTypeError"],
  ["print(1); if", "SyntaxError"],
  ["await io.input('? ') + io.readFile('a.txt')", "'53 4'"],
])("TypeScript: %j gives %j", async (code, gives) => {
  expect(await given("typescript", code, OPTIONS)).toBe(gives);
});
