import { INPUT_FILE } from "../../engines/life-board/index.ts";
import type { Case } from "../../judge/case.ts";
import { exhibit, filled, same } from "../../judge/values.ts";
import { type Exhibit, fail, type Verdict } from "../../judge/verdict.ts";
import type { Result, Value } from "../../runtime/program.ts";
import type { Size } from "../new-board.ts";
import type { Conventions } from "./conventions.ts";

export const FILE_NAME = "cells.dat";

interface Reading {
  size: Size;
  lines: string[];
  /** The cells that must end up live, and any that already are, as in "0 1, 2 2". */
  live: string;
  already?: string;
}

export interface Outcome {
  result: Result;
  correct: boolean;
  /** The number that the file gave the first row. */
  first: number;
  /** Whether exactly these cells are live. */
  shows(cells: string): boolean;
  actual: Exhibit;
}

export type Reader = (
  reading: Reading,
  judge: (outcome: Outcome) => Verdict | undefined,
) => Case;

/**
 * Makes cases that read a data file. The driver's size constants and file name are
 * made to fit, so that relying on one of those is not mistaken for another fault.
 * So are the numbers, where `first` says that the function counts from 1.
 */
export function reader(
  { live, dead }: Conventions,
  ending: string,
  first = 0,
): Reader {
  return ({ size: [rows, cols], lines, live: wanted, already = "" }, judge) => {
    const boardWith = (cells: string): Value[][] =>
      filled(rows, cols, (row, col) =>
        [already, ...cells.split(", ")].includes(`${row} ${col}`) ? live : dead,
      );
    const [before, expected] = [boardWith(""), boardWith(wanted)];
    const text =
      lines
        .join("\n")
        .replace(/(?<!\S)-?\d+(?!\S)/g, (number) =>
          String(Number(number) + first),
        ) + ending;
    return {
      args: [before, FILE_NAME],
      files: { [FILE_NAME]: text, [INPUT_FILE]: text },
      constants: { NUM_ROWS: rows, NUM_COLS: cols },
      input: [`A ${rows} x ${cols} board, and this file:\n${text}`],
      expected: exhibit(expected),
      judge(result) {
        const after = result.args?.[0] ?? before;
        const shows = (cells: string): boolean => same(after, boardWith(cells));
        return judge({
          result,
          first,
          shows,
          correct: shows(wanted),
          actual: exhibit(after, expected),
        });
      },
    };
  };
}

export function unless(
  message: string,
): (outcome: Outcome) => Verdict | undefined {
  return ({ correct, actual }) => (correct ? undefined : fail(message, actual));
}
