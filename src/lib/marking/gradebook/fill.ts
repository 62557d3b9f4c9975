import { rounded } from "../scheme.ts";
import type { Student } from "../submissions/student.ts";
import { NUMBER, type StudentRow } from "./layouts.ts";
import type { Gradebook } from "./open.ts";

export interface StudentMark extends Student {
  score: number;
  outOf: number;
  needsReview: boolean;
}

/** What was done to the gradebook. Each list names students. */
export interface GradebookSummary {
  file: string;
  column: string;
  points: number;
  filled: number;
  awaitingReview: string[];
  /** With the mark that the export had. */
  changed: string[];
  notInGradebook: string[];
  noSubmission: string[];
}

export function labelOf({ id, name }: { id: string; name?: string }): string {
  return name ? `${name} (${id})` : id;
}

function rowsFor({ id, platform }: Student, rows: StudentRow[]): StudentRow[] {
  const columns = platform ? [0] : [...(rows[0]?.ids.keys() ?? [])];
  // A spreadsheet drops the zeros at the start of a number, or adds ".0".
  for (const tidy of [
    (text: string) => text.toLowerCase(),
    (text: string) => text.replace(/^0*(\d+)([.,]0+)?$/, "$1"),
  ]) {
    const found = rows.filter(({ ids }) =>
      columns.some((column) => tidy(ids[column]) === tidy(id)),
    );
    if (found.length > 0)
      return new Set(found.map(({ ids }) => ids[0])).size === 1 ? found : [];
  }
  return [];
}

/** A copy of the export with the one column filled. */
export function fillGradebook(
  { sheet, students: rows, column, points, decimalComma, fileName }: Gradebook,
  marks: StudentMark[],
): { bytes: Uint8Array; summary: GradebookSummary } {
  const cells = new Map<number, string>();
  const summary: GradebookSummary = {
    file: fileName,
    column: column.heading,
    points,
    filled: 0,
    awaitingReview: [],
    changed: [],
    notInGradebook: [],
    noSubmission: [],
  };
  const matches = marks.map((student) => ({
    student,
    own: rowsFor(student, rows),
  }));
  const claims = Map.groupBy(
    matches.flatMap(({ own }) => own),
    (row) => row,
  );

  for (const { student, own } of matches) {
    // A row that two submissions could be is given to neither.
    if (own.length === 0 || claims.get(own[0])?.length !== 1) {
      summary.notInGradebook.push(labelOf(student));
      continue;
    }
    const mark = student.needsReview
      ? ""
      : String(rounded((student.score / student.outOf) * points));
    const old = sheet.text(own[0].row, column.index);
    if (NUMBER.test(old) && String(Number(old.replace(",", "."))) !== mark)
      summary.changed.push(`${labelOf(student)} had ${old}`);
    for (const { row } of own)
      cells.set(row, decimalComma ? mark.replace(".", ",") : mark);
    if (student.needsReview) summary.awaitingReview.push(labelOf(student));
    else summary.filled++;
  }
  summary.noSubmission = rows
    .filter((row) => claims.get(row)?.length !== 1)
    .map(({ ids, name }) => labelOf({ id: ids[0], name }));
  return { bytes: sheet.filled(column.index, cells), summary };
}

export function gradebookLists(
  summary: GradebookSummary,
): [heading: string, students: string[]][] {
  const lists: [string, string[]][] = [
    ["Left blank until reviewed", summary.awaitingReview],
    ["Handed in, but not matched in the gradebook", summary.notInGradebook],
    ["In the gradebook, with no submission matched", summary.noSubmission],
    ["Had another mark in the export", summary.changed],
  ];
  return lists.filter(([, students]) => students.length > 0);
}
