import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { PopulateBoardFromFile as crashesOnBadEntry } from "#content/code/life-board/mistakes/crashes-on-bad-entry.ts";
import { PopulateBoardFromFile as negativeWraps } from "#content/code/life-board/mistakes/negative-wraps.ts";
import { PopulateBoardFromFile as noMessage } from "#content/code/life-board/mistakes/no-message.ts";
import { PopulateBoardFromFile as rowColumnSwapped } from "#content/code/life-board/mistakes/row-column-swapped.ts";
import { PopulateBoardFromFile as stopsAtBadEntry } from "#content/code/life-board/mistakes/stops-at-bad-entry.ts";
import {
  Create2DArray,
  INPUT_FILE,
  InitializeBoard,
  PopulateBoardFromFile,
} from "#lib/engines/life-board/index.ts";

export const example = defineExample({
  solution: PopulateBoardFromFile,
  mistakes: {
    "Row and column swapped": rowColumnSwapped,
    "-1 wraps round": negativeWraps,
    "Crashing on a bad entry": crashesOnBadEntry,
    "Stopping at a bad entry": stopsAtBadEntry,
    "No message": noMessage,
  },
  fields: {
    file: { kind: "lines", label: "The data file" },
    rows: { kind: "number", label: "Rows", min: 1, max: 20 },
    cols: { kind: "number", label: "Columns", min: 1, max: 20 },
  },
  cases: [
    {
      label: "Off the diagonal",
      input: { file: "0 1\n2 0", rows: "3", cols: "4" },
      expected: lines("D L D D", "D D D D", "L D D D"),
    },
    {
      label: "Bad entries",
      input: { file: "0 0a\n-1 0\n1 2 3\n1 3", rows: "3", cols: "4" },
      expected: lines(
        "EXCEPTION: The token '0' or '0a' could not be parsed from the data file.",
        "EXCEPTION: The coordinate (-1, 0) cannot be accessed on the board.",
        "EXCEPTION: The line '1 2 3' is not one row and one column.",
        "D D D D",
        "D D D L",
        "D D D D",
      ),
    },
  ],
  given: ({ file }) => ({ files: { [INPUT_FILE]: file } }),
  run(fn, { rows, cols }, io) {
    const board = Create2DArray(Number(rows), Number(cols));
    InitializeBoard(board);
    fn(board, INPUT_FILE, io);
    for (const row of board) io.print(row.join(" "));
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
