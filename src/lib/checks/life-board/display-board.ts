import {
  DisplayBoard,
  MARK_DEAD,
  MARK_LIVE,
} from "../../engines/life-board/index.ts";
import { memoryIo } from "../../engines/memory-io.ts";
import type { Result } from "../../runtime/program.ts";
import type { Case } from "../trial.ts";
import {
  exhibit,
  filled,
  printed,
  printedExhibit,
  same,
  showsNumber,
} from "../values.ts";
import { fail, passed } from "../verdict.ts";
import { lifeCheck, OTHER_SIZES, SIDE } from "./style.ts";

/** Why the output is wrong, or undefined. */
type Complaint = (
  result: Result,
  board: string[][],
  label: number,
) => string | undefined;

const isRow = (line: string): boolean =>
  /[LD]/.test(line) && !/[^\P{L}LD]/u.test(line);

function linesOfBoard(result: Result): string[] {
  const lines = printed(result).split("\n");
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/** How many crossings the first rule between rows has. */
function crossings(result: Result): number {
  return (linesOfBoard(result).find((line) => line.includes("-")) ?? "").split(
    "+",
  ).length;
}

const wrongCells: Complaint = (result, board) => {
  if (result.args) return "It changed the board. It should only print it.";
  if (printed(result).trim() === "")
    return "Nothing was printed. Use print: returning the text does not show it.";
  const rows = linesOfBoard(result)
    .filter(isRow)
    .map((line) => line.match(/[LD]/g));
  if (same(rows, board)) return undefined;
  if (
    same(
      rows,
      filled(board[0].length, board.length, (row, col) => board[col][row]),
    )
  ) {
    return "Rows and columns are swapped. Each row of the board is one line.";
  }
  return "Some cells are missing or wrong. Print len(board) rows, each with all of its own cells.";
};

const wrongLabel: Complaint = (result, _, label) =>
  showsNumber(printed(result), label)
    ? undefined
    : "The banner does not show generationLabel.";

const noGrid: Complaint = (result) => {
  const pattern = linesOfBoard(result).map((line) => {
    if (isRow(line)) return /[LD][^|]*[LD]/.test(line) ? "x" : "r";
    return /-\+-/.test(line) ? "-" : "";
  });
  return /^r(-+r)+$/.test(pattern.join(""))
    ? undefined
    : "The grid lines are missing. Put | between cells, and ---+--- between rows.";
};

function display([rows, cols]: number[], complain: Complaint, label = 0): Case {
  const board = filled(rows, cols, (row, col): string =>
    (2 * row + col * col + row * col) % 5 === 1 ? MARK_LIVE : MARK_DEAD,
  );
  const io = memoryIo();
  DisplayBoard(board, label, io);
  return {
    call: { args: [board, label], constants: { MARK_LIVE, MARK_DEAD } },
    evidence: {
      input: [`DisplayBoard(board, ${label})`, exhibit(board)],
      expected: io.output,
    },
    judge(result) {
      const complaint = complain(result, board, label);
      return complaint
        ? fail(complaint, { actual: printedExhibit(result), printed: true })
        : undefined;
    },
  };
}

export const displayBoard = lifeCheck({
  name: "DisplayBoard",
  criteria: {
    cells: {
      title: "Prints every cell of the 10 x 10 board in its place",
      marks: 9,
    },
    label: { title: "Shows the generation label", marks: 5 },
    grid: { title: "Separates cells with | and rows with ---+---", marks: 5 },
    "any-size": { title: "Works on a board of any size and shape", marks: 6 },
  },
  async judge(trial) {
    const onSquares = (complain: Complaint, label?: number) =>
      trial.decidedByLast(
        [2, SIDE].map((side) => display([side, side], complain, label)),
      );
    const cells = await onSquares(wrongCells);
    const usual = await trial.call(display([SIDE, SIDE], wrongCells).call);
    if (usual.stop || printed(usual).trim() === "") return { cells };

    const grid = await onSquares(noGrid);
    const fixedRule: Complaint = (result, board) =>
      passed(grid) &&
      board.length > 1 &&
      board[0].length > 1 &&
      crossings(result) - board[0].length !== crossings(usual) - SIDE
        ? "The rule between rows has a fixed width. Build it from the length of the row."
        : undefined;
    // Cells that are wrong at every size have been charged, so then only a crash counts.
    const wrongAtSize: Complaint = (...given) =>
      passed(cells) ? (wrongCells(...given) ?? fixedRule(...given)) : undefined;
    const label = await onSquares(wrongLabel, 137);
    return {
      cells,
      label: passed(label) ? await onSquares(wrongLabel, 0) : label,
      grid,
      "any-size": await trial.firstFailure(
        OTHER_SIZES.map((size) => display(size, wrongAtSize)),
      ),
    };
  },
});
