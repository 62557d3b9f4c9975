import * as fc from "fast-check";
import { expect, test } from "vitest";
import { boardAfter } from "#components/sketches/life-board/reading.ts";
import {
  centred,
  create_grid,
  fromLinkText,
  gridFrom,
  gridText,
  openOnSlide,
  PATTERNS,
  PatternError,
  parsePattern,
  toCoordinates,
  toLinkText,
  toRle,
} from "#lib/engines/cell-simulation/index.ts";
import { gridsUpTo, SEEDED } from "../../support/code.ts";

const GLIDER = [".O.", "..O", "OOO"];
const SPELLINGS = [
  "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
  "x=3,y=3,rule=23/3\nbo$2b\no$3\no",
  " x = 9, y = 9, rule = s23/b3:T0,7\n 2$3bo$4bo$2b3o! and then a remark",
  "bo$2bo$3o!",
  "!Name: Glider\n\n.O\n..O\nOOO\n",
  "   .O.\n   ..O\n   OOO",
  "#Life 1.05\n#R 23/3\n#P -1 -1\n.*\n#P -1 0\n..*\n***\n",
  "#P -1 -1\n.*\n#P 1 0\n*\n#P -1 1\n***\n",
  "#D Glider\n#N\n#P 0 2\n***\n\n#P 1 0\n*\n.*\n",
  "#D Glider\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
  "#P 5 5\nx = 3, y = 3\nbo$2bo$3o!",
  "x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!",
  "x = 3, y = 3, rule = LifeHistory\nbo$2bo$3o!",
  "x = 4, y = 4, rule = B3/S23History\n4B$BDC$2B.E$.3A!",
  "#Life 1.06\n-1999999999999 0\n-1999999999998 1\n-2000000000000 2\n-1999999999999 2\n-1999999999998\t2\n",
];

test.each(SPELLINGS)("%j is a glider, however it was saved", (text) => {
  for (const saved of [
    text,
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
    `\n${text.replaceAll("\n", " \r")}`,
  ]) {
    expect(gridText(parsePattern(saved))).toEqual(GLIDER);
  }
});

test("a blank line in a .cells file is a dead row", () => {
  expect(gridText(parsePattern("O\n\n.O"))).toEqual(["O.", "..", ".O"]);
});

test("a pattern may be 2,000 x 2,000", () => {
  const grid = parsePattern("o1999$1999bo!");
  expect([grid.length, grid[0].length, grid[1999][1999]]).toEqual([
    2000, 2000, 1,
  ]);
});

test.each([
  ["x = 1, y = 1, rule = B36/S23\no!", 'another rule, "B36/S23"'],
  ["#Life 1.05\n#R 3/23\n*", "another rule"],
  ["#R 23/36\n#P 0 0\n*", "another rule"],
  ["#R 23/36\n*", "another rule"],
  ["x = 1, y = 1, rule = B36/S23History\nA!", "another rule"],
  ["x = 2, y = 1, rule = LifeHistory\nAF!", "boundary cells"],
  ["x = 1, y = 1, rule = B3/S23\nC!", '"C" is not a cell'],
  ["x = 3, y = 3\nbo$2b", "cut short"],
  ["x = 3, y = 3\nbo$2?o$3o!", 'line 2: "?" is not a cell'],
  ["x = three\no!", "line 1: the header"],
  ["#Life 1.06\n0 0\n1", "line 3"],
  ["#Life 1.06\n0 0\n2000000000000 0", "too big"],
  ["99999999999999999999999o!", "too big"],
  ["o2000$o!", "too big"],
  ["1 2\n3 4", "If they are x and y"],
  ["<html>", "No pattern was found"],
  ["PK\0", "not a text file"],
  [" \n", "empty"],
])("%j is refused with its cause", (text, words) => {
  expect(() => parsePattern(text)).toThrow(words);
});

test("a pattern that does not fit the slide is refused with both sizes", () => {
  expect(() => openOnSlide("41o!")).toThrow(
    "41 wide and 1 high, and the slide is 40 by 30",
  );
});

function cropped(grid) {
  const rows = gridText(grid)
    .join("\n")
    .replace(/^[.\n]*\n|\n[.\n]*$/g, "")
    .split("\n");
  const lives = rows.filter((row) => row.includes("O"));
  const [left, right] = [
    Math.min(...lives.map((row) => row.indexOf("O"))),
    Math.max(...lives.map((row) => row.lastIndexOf("O"))),
  ];
  return lives.length
    ? gridFrom(rows.map((row) => row.slice(left, right + 1)))
    : [];
}

test("saving as RLE and opening it gives the live cells back, in lines of at most 70", async () => {
  await fc.assert(
    fc.property(gridsUpTo(45), (grid) => {
      expect(parsePattern(toRle(grid))).toEqual(cropped(grid));
      expect(toRle(grid)).not.toMatch(/.{71}/);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});

function slideWith(cells) {
  const slide = create_grid(30, 40, 0);
  for (const [row, col] of cells) slide[row][col] = 1;
  return slide;
}
const GLIDER_CELLS = [
  [0, 1],
  [1, 2],
  [2, 0],
  [2, 1],
  [2, 2],
];
const slides = fc
  .array(fc.tuple(fc.nat(29), fc.nat(39)), { maxLength: 2000, size: "max" })
  .chain((cells) =>
    fc.constantFrom(1, 5, 2000).map((most) => slideWith(cells.slice(0, most))),
  );

test.each([
  ["RLE", toRle, (text) => openOnSlide(text).grid],
  ["coordinates", toCoordinates, (text) => openOnSlide(text).grid],
  ["a link", toLinkText, fromLinkText],
])(
  "a slide saved as %s opens as the same board in the same place",
  async (_, save, open) => {
    const corners = [
      [0, 0],
      [0, 37],
      [27, 0],
      [27, 37],
    ].map(([top, left]) =>
      slideWith(GLIDER_CELLS.map(([row, col]) => [top + row, left + col])),
    );
    await fc.assert(
      fc.property(slides, (slide) => {
        expect(gridText(open(save(slide)))).toEqual(gridText(slide));
      }),
      {
        ...SEEDED,
        numRuns: 200,
        examples: [slideWith([]), create_grid(30, 40, 1), ...corners].map(
          (slide) => [slide],
        ),
      },
    );
  },
);

test("any other pattern opens in the middle, with no notice", () => {
  for (const text of [
    "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    "x = 40, y = 30\n50$bo$2bo$3o!",
    "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2",
  ]) {
    expect(openOnSlide(text)).toEqual({
      grid: centred(gridFrom(GLIDER), 30, 40),
    });
  }
});

test.each([
  ["x = 3, y = 3\nbo$2bo$2o", [".O.", "..O", "OO."], 'no "!"'],
  ["bo$2bo$2o", [".O.", "..O", "OO."], 'no "!"'],
  ["x = 3, y = 3\nbo$2bo$3", ["O.", ".O"], "is cut short"],
  ["x = 3, y = 3\nbo$2b", ["O"], "is cut short"],
  ["x = 0, y = 0, rule = B3/S23\n!\n", [], "no live cells"],
  ["", [], "empty"],
  ["0,0\r\n\r\n0;1\r\n", ["OO"], '"row column"'],
])("%j opens with a notice", (text, rows, words) => {
  const { grid, notice } = openOnSlide(text);
  expect(gridText(cropped(grid))).toEqual(rows);
  expect(notice).toContain(words);
});

test("an RLE that is cut anywhere after its header opens with a notice, and gains no cell", () => {
  const slide = centred(gridFrom(PATTERNS["Gosper glider gun"]), 30, 40);
  const text = toRle(slide);
  for (let end = text.indexOf("\n"); end <= text.indexOf("!"); end++) {
    const { grid, notice } = openOnSlide(text.slice(0, end));
    expect(notice).toContain("cut short");
    expect(toCoordinates(slide).startsWith(toCoordinates(grid))).toBe(true);
  }
});

test.each(["-1 0", "30 0", "0 40"])(
  "the coordinates %s are off the slide",
  (text) => {
    expect(() => openOnSlide(text)).toThrow("rows 0 to 29 and columns 0 to 39");
  },
);

test("chapter one reads the saved coordinates", () => {
  const board = boardAfter(toCoordinates(gridFrom(GLIDER)).split("\n"));
  expect(board.slice(0, 3).map((row) => row.slice(0, 3).join(""))).toEqual([
    "DLD",
    "DDL",
    "LLL",
  ]);
});

test("a link from 0.1.0 opens, and a cut one is refused", () => {
  const link = "8000000040000000s".padEnd(240, "0");
  expect(fromLinkText(link)).toEqual(slideWith(GLIDER_CELLS));
  expect(() => fromLinkText(link.slice(1))).toThrow("cut short");
});

test("any damage gives a tight grid or a PatternError", async () => {
  const junk = fc.string({
    unit: fc.constantFrom(..."0199$!#ob.O*xy=-, \nP\u{1F600}"),
  });
  await fc.assert(
    fc.property(
      fc.constantFrom(...SPELLINGS),
      fc.nat(60),
      fc.nat(5),
      junk,
      (text, at, cut, added) => {
        let grid = [];
        try {
          grid = parsePattern(text.slice(0, at) + added + text.slice(at + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(PatternError);
          return;
        }
        expect(gridText(grid)).toEqual(gridText(cropped(grid)));
      },
    ),
    { ...SEEDED, numRuns: 3000 },
  );
});
