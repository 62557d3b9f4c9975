import { isMark } from "./cells.ts";
import {
  BLACKBOARD_POINTS,
  type Column,
  type Layout,
  layoutOf,
  NUMBER,
} from "./layouts.ts";
import { DELIMITERS, Sheet } from "./sheet.ts";

export interface Gradebook extends Layout {
  sheet: Sheet;
  column: Column;
  points: number;
  decimalComma: boolean;
  /** What to call the filled copy. */
  fileName: string;
}

export interface Choices {
  column?: string;
  points?: string;
}

export const MAX_GRADEBOOK_BYTES = 5_000_000;
const ROWS_TO_SAMPLE = 100;

function readSheet(
  bytes: Uint8Array,
  file: string,
): { sheet: Sheet; layout: Layout } {
  if (/^(504b0304|d0cf11e0)/.test(bytes.subarray(0, 4).toHex()))
    throw new Error(
      `${file} is a workbook. Save it as CSV, or use the platform's own export.`,
    );
  const problems: string[] = [];
  for (const delimiter of DELIMITERS) {
    try {
      // Its top is enough to rule a delimiter out, or a file that is something else.
      if (!layoutOf(new Sheet(bytes, delimiter, ROWS_TO_SAMPLE))) continue;
      const sheet = new Sheet(bytes, delimiter);
      const layout = layoutOf(sheet);
      if (layout) return { sheet, layout };
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  const why = problems.length
    ? `It is damaged (${problems[0]})`
    : "It needs Canvas's Student and ID columns, Moodle's Identifier and Grade, or Blackboard's Username and [Total Pts";
  throw new Error(
    `${file} is not a gradebook export that can be read. ${why}.`,
  );
}

/** `wanted` is a whole heading, its title, its id, or any part of just one heading. */
function chooseColumn(columns: Column[], wanted?: string): Column {
  const text = wanted?.trim().toLowerCase() ?? "";
  const exact = columns.filter(({ heading }) =>
    [
      heading,
      heading
        .replace(/\(\d+\)$/, "")
        .replace(BLACKBOARD_POINTS, "")
        .trim(),
      heading.match(/(\d+)\)?$/)?.[1],
    ].some((name) => name?.toLowerCase() === text),
  );
  const matching = exact.length
    ? exact
    : columns.filter(({ heading }) => heading.toLowerCase().includes(text));
  if (matching.length === 1) return matching[0];
  if (columns.length === 0)
    throw new Error(
      "The gradebook has no assignment column. Create the assignment, then export again.",
    );
  const list = (matching.length ? matching : columns)
    .map(({ heading }) => `"${heading}"`)
    .join(", ");
  throw new Error(
    `${matching.length ? "More than one column could take the marks" : `No column matches "${wanted}"`}. Give --column one of: ${list}.`,
  );
}

function pointsIn(text: string, heading: string): number {
  // "1,000" is a thousand or one, by country.
  const unclear = /^\d{1,3}[.,]\d{3}$/.test(text);
  const points = Number(text.replace(/[.,](?=.*[.,])/g, "").replace(",", "."));
  if (NUMBER.test(text) && points > 0 && !unclear) return points;
  throw new Error(
    `It is not clear what "${heading}" is out of${text ? ` ("${text}")` : ""}. Give that with --points, such as --points 100.`,
  );
}

/** Reads and checks the export, so that any problem is met before marking starts. */
export function openGradebook(
  bytes: Uint8Array,
  file: string,
  choices: Choices,
): Gradebook {
  const { sheet, layout } = readSheet(bytes, file);
  const column = chooseColumn(layout.columns, choices.column);
  const marked = layout.students.filter(({ row }) =>
    isMark(sheet.text(row, column.index)),
  );
  if (marked.length > 0 && !choices.column?.trim())
    throw new Error(
      `"${column.heading}" in ${file} already holds marks, so it may be another assignment's. To fill it all the same, give --column "${column.heading}". Otherwise create the assignment, then export again.`,
    );
  const numbers = [
    column.points,
    ...layout.students.flatMap(({ row }) =>
      layout.columns.map(({ index }) => sheet.text(row, index)),
    ),
  ];
  const decimal = numbers
    .map((text) => text.match(/^-?[\d.,]*\d([.,])\d{1,2}$/)?.[1])
    .find(Boolean);
  return {
    ...layout,
    sheet,
    column,
    points: pointsIn(choices.points ?? column.points, column.heading),
    decimalComma: decimal ? decimal === "," : sheet.delimiter === ";",
    fileName: `gradebook${file.toLowerCase().match(/\.(xls|txt|tsv)$/)?.[0] ?? ".csv"}`,
  };
}

/** Every id by which the gradebook knows a student. */
export function enrolledIds({ students }: Gradebook): string[] {
  return students.flatMap(({ ids }) => ids).filter(Boolean);
}
