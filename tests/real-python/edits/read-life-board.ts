/** Runs a Life board on data files, and says what a reader would see go wrong, if anything. */

import { codeFile } from "../../support/code.ts";

const DATA_FILE = "A08S-GOLBoardInterfaceData.dat";
const COURSE = codeFile(`life-board/solution/${DATA_FILE}`)
  .trim()
  .split(/\r?\n/);

/** The size is set as a user would set it, in NUM_ROWS and NUM_COLS, with the brief's driver. */
const RUNS = [
  [10, 10, COURSE],
  [10, 10, ["0 0", "0 9", "9 0", "2 7", "2 7", "2 8", "0 3", "4 0", "9 9"]],
  [10, 10, ["1 2", "-1 4", "5 -1", "6 x", "y 6", "3 14", "25 3", "8 3"]],
  [10, 10, ["10 4", "4 10", "77", "-12 1", "1 -13", "6 1"]],
  [4, 7, ["0 6", "3 0", "5 2", "4 1", "1 7", "3 6", "1 5"]],
  [7, 4, ["6 0", "0 3", "2 5", "1 4", "7 1", "6 3", "5 1"]],
];

const isRow = (line) => /^[ |]*[LD][ |LD]*$/.test(line);

function complaintAbout(screen, rows, cols, entries) {
  const lines = screen.split("\n");
  const top = lines.findIndex(isRow);
  const drawn = lines.slice(top, lines.findLastIndex(isRow) + 1);
  const wanted = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) =>
      entries.includes(`${row} ${col}`) ? "L" : "D",
    ).join("|"),
  );
  const cells = drawn
    .filter(isRow)
    .map((line) => line.replace(/ |^ *\||\| *$/g, ""));
  if (`${cells}` !== `${wanted}`) return "a wrong board";

  const rules = drawn.filter((line) => line.trim() && !isRow(line));
  const shape = drawn.map((line) => (isRow(line) ? "r" : line.trim() && "-"));
  if (!/^r(-+r)+$/.test(shape.join(""))) return "a rule is missing";
  if (new Set(rules).size > 1) return "the rules differ";
  const crossings = rules[0].match(/(?<=-)\+(?=-)/g)?.length;
  // One crossing more or fewer is a matter of art.
  if (!(Math.abs(crossings - cols + 1) <= 1))
    return "the rules do not fit the rows";

  const label = lines.findIndex((line) => /generation\D*\d/i.test(line));
  if (label < 0) return "no label";

  const messages = lines.filter(
    (line, i) => i !== label && /\w/.test(line) && !isRow(line),
  );
  const sizes = [rows, cols];
  const bad = entries.flatMap((entry) => {
    const values = entry.split(" ");
    const wrong = values.find(
      (value, i) => !/^\d+$/.test(value) || Number(value) >= sizes[i],
    );
    return wrong ?? [];
  });
  const unreported = bad.find(
    (value) => !messages.some((line) => line.match(/-?\w+/g).includes(value)),
  );
  if (unreported) return `no message shows ${unreported}`;
  if (bad.length === 0 && messages.some((line) => /\d.*\d/.test(line)))
    return "a good entry gets a message";
  return "";
}

export function readLifeBoard(text, run) {
  for (const [rows, cols, entries] of RUNS) {
    const sized =
      rows === cols
        ? text
        : text
            .replace(/(gameBoard = Create2DArray).*/i, "$1(NUM_ROWS, NUM_COLS)")
            .replace(/^NUM_ROWS = 10\b/m, `NUM_ROWS = ${rows}`)
            .replace(/^NUM_COLS = 10\b/m, `NUM_COLS = ${cols}`);
    const { screen, failed } = run("life.py", {
      "life.py": sized,
      [DATA_FILE]: `${entries.join("\n")}\n`,
    });
    const complaint = failed || complaintAbout(screen, rows, cols, entries);
    if (complaint) return `${complaint}, on ${rows} x ${cols} with ${entries}`;
  }
  return "";
}
