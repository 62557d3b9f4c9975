/** Full marks in the notebook must mean that the download runs on real Python. */

import { expect, test } from "vitest";
import { givenFiles } from "#lib/notebook/browser/chapters.ts";
import { codeFile } from "../support/code.ts";
import { notebookOf } from "../support/notebook.ts";
import { PYTHON3, runReal, scratchFolder } from "../support/real-python.ts";

function solvedBut(id, cell, change) {
  const book = notebookOf(id);
  book.solveAll();
  book.write(cell, change(book.solution(cell)));
  return book;
}

function runDownload({ chapter: { id, fileName, driver }, program }) {
  const folder = scratchFolder({
    ...givenFiles(id),
    [fileName]: program().file.source.text,
    ...(driver && { [driver.name]: driver.text }),
  });
  return runReal([PYTHON3, driver?.name ?? fileName], folder, "q\n");
}

const adding = (line) => (code) => `${code}\n${line}\n`;

test("four ticks go with a download that prints the sample, as Run does", async () => {
  const book = solvedBut(
    "life-board",
    "DisplayBoard",
    adding("x = Create2DArray(1, 1)"),
  );
  for (const cell of book.cells)
    expect(await book.check(cell)).toContain("Full marks.");
  expect(await book.check()).toBe("100 out of 100 for your cells.");
  const sample = codeFile("life-board/sample-output.txt");
  expect(runDownload(book)).toBe(sample);
  expect((await book.run()).text).toBe(sample);
});

test.each([
  [
    "another spelling",
    (code) => code.replace("Create2DArray", "Create2Darray"),
    "Rename Create2Darray to Create2DArray",
  ],
  ["a call of a later function", adding("DisplayBoard([[0]], 0)"), "NameError"],
  ["a wrong call", adding("Create2DArray(2)"), "TypeError"],
  [
    "a wrong call for the script only",
    adding('if __name__ == "__main__":\n    Create2DArray(2)'),
    "TypeError",
  ],
  ["an exit", adding("sys.exit(1)"), "ended the whole program"],
  ["a line that does not parse", adding("try it"), "SyntaxError"],
  ["an import of nothing", adding("import my_tests"), "my_tests"],
])(
  "%s stops the download, so its cell gets no tick",
  async (_, change, why) => {
    const book = solvedBut("life-board", "Create2DArray", change);
    expect(() => runDownload(book)).toThrow();
    const said = await book.check("Create2DArray");
    expect(said).toContain(why);
    expect(said).not.toContain("Full marks");
    expect(book.state("Create2DArray")).toBe("started");
    expect(await book.check()).not.toMatch(/^100/);
    expect(book.cells.filter((cell) => book.state(cell) !== "passed")).toEqual([
      "Create2DArray",
    ]);
  },
);

test("the last tick waits for functions that pass alone to run together", async () => {
  const book = solvedBut("life-board", "DisplayBoard", adding("del NUM_ROWS"));
  expect(() => runDownload(book)).toThrow("NUM_ROWS");
  for (const cell of book.cells) await book.check(cell);
  expect(await book.check("DisplayBoard")).toContain(
    "together they do not run",
  );
  expect(book.state("DisplayBoard")).toBe("started");
});

test.each([
  ['if __name__ == "__main__":\n    check_for_draw()', true],
  ["check_for_draw()", false],
])(
  "under the game's driver, %j is ticked only if it runs",
  async (line, runs) => {
    const book = solvedBut(
      "noughts-and-crosses",
      "check_for_draw",
      adding(line),
    );
    await book.check("check_for_draw");
    expect(book.state("check_for_draw")).toBe(runs ? "passed" : "started");
    if (runs) expect(runDownload(book)).toContain("Good bye");
    else expect(() => runDownload(book)).toThrow("TypeError");
  },
);
