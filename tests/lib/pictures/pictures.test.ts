import * as fc from "fast-check";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { BoardFigure } from "#lib/pictures/board.ts";
import { markDifference } from "#lib/pictures/difference.ts";
import { SEEDED } from "../../support/code.ts";

function markedHtml(...texts) {
  const { expected, actual } = markDifference(...texts);
  return { expected: renderToString(expected), actual: renderToString(actual) };
}

test.each([
  [
    "a moved cell",
    "D L D\n",
    "D D L\n",
    "D <mark>L</mark> <mark>D</mark>\n",
    "D <mark>D</mark> <mark>L</mark>\n",
  ],
  ["a trailing space", "a\n", "a \n", "a\n", "a<mark>·</mark>\n"],
  ["a missing line break", "a\n", "a", "a<mark>↵\n</mark>", "a"],
  ["a tab for a space", "a b", "a\tb", "a<mark>·</mark>b", "a<mark>→</mark>b"],
  ["a zero-width space", "ab", "a\u200bb", "ab", "a<mark>⟨U+200B⟩</mark>b"],
  [
    "a missing line",
    "a\nb\nc\n",
    "a\nc\n",
    "a\n<mark>b↵\n</mark>c\n",
    "a\nc\n",
  ],
])("%s is marked", (_, expected, actual, left, right) => {
  expect(markedHtml(expected, actual)).toEqual({
    expected: left,
    actual: right,
  });
});

test("marks appear exactly when texts differ, and no text is lost or becomes markup", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab< \n") });
  const plain = (html) => html.replace(/<\/?mark>|↵/g, "").replaceAll("·", " ");
  await fc.assert(
    fc.property(text, text, (a, b) => {
      const { expected, actual } = markedHtml(a, b);
      expect([plain(expected), plain(actual)]).toEqual(
        [a, b].map((side) => side.replaceAll("<", "&lt;")),
      );
      expect((expected + actual).includes("<mark>")).toBe(a !== b);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test("a board's cells and caption stay text", () => {
  expect(
    renderToString(BoardFigure({ cells: [['"><b>']], caption: "<b>" })),
  ).not.toContain("<b>");
});
