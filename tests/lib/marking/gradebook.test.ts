import { expect, test } from "vitest";
import { fillGradebook } from "#lib/marking/gradebook/fill.ts";
import { openGradebook } from "#lib/marking/gradebook/open.ts";

const MARKS = [
  { id: "11", score: 93, outOf: 100 },
  { id: "12", score: 40, outOf: 100, needsReview: true },
  { id: "99", name: "Stranger", score: 1, outOf: 100 },
];

function filled(bytes, choices = {}, marks = MARKS) {
  const gradebook = openGradebook(Buffer.from(bytes), "export.csv", choices);
  const result = fillGradebook(gradebook, marks);
  return { ...result, bytes: Buffer.from(result.bytes) };
}

// "@" is where the first student's mark goes.
const CANVAS =
  'Student,ID,Section,Task (7),Current Score\n,,,Manual Posting,\n    Points Possible,,,20.00,(read only)\n"Fírst, ""A""",11,1,@,50\nSecond,12,1,,\nAbsent,13,1,5.00,=1+1\n';
const EXPORTS = [
  ["Canvas", CANVAS, "18.6"],
  [
    "Canvas with an id saved as a decimal",
    CANVAS.replace(",11,", ",11.0,"),
    "18.6",
  ],
  [
    "Canvas with semicolons",
    'sep=;\nStudent;ID;Section;Task (7)\nPoints Possible;;;20,00\n"Fírst; A";11;1;@\nSecond;12;1;\nAbsent;13;1;5,00\n',
    "18,6",
  ],
  [
    "Canvas under a title, with empty rows",
    `Marks,,,,\n\n${CANVAS},,,,\n\n`,
    "18.6",
  ],
  [
    "Moodle",
    'Identifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\n"Participant 11",Fírst,Done,@,10.00,-,"two\tparts"\n"Participant 12",Second,Done,,10.00,-,\n"Participant 13",Absent,No,,10.00,-,\n',
    "9.3",
  ],
  [
    "Moodle with a row under its header",
    "Identifier,Full name,Grade,Maximum Grade\nunit,text,points,points\nParticipant 11,A,@,10\nParticipant 12,B,,10\nParticipant 13,Absent,,10\n",
    "9.3",
  ],
  [
    "Moodle in German",
    'ID,Name,Status,Bewertung,Bestwertung,Zuletzt\nTeilnehmer/in11,Fírst,Ja,"@","10,00",-\nTeilnehmer/in12,Second,Ja,,"10,00",-\nTeilnehmer/in13,Absent,Nein,,"10,00",-\n',
    "9,3",
  ],
  [
    "Blackboard",
    '"Last Name"\t"Username"\t"Total [Total Pts: up to 90 Score] |1"\t"Task [Total Pts: 50 Score] |2"\n"Fírst"\t"11"\t""\t"@"\n"Second"\t"12"\t""\t""\n"Absent"\t"13"\t""\t""',
    "46.5",
  ],
];
const SAVED_AS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  (text) => Buffer.from(text.replaceAll("\n", "\r"), "latin1"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
];

test.each(EXPORTS)(
  "%s gets one scaled cell, and keeps every other byte, however it was saved",
  (_, text, mark) => {
    for (const save of SAVED_AS) {
      const { bytes, summary } = filled(save(text.replace("@", "")));
      expect(bytes).toEqual(save(text.replace("@", mark)));
      expect(summary).toMatchObject({
        filled: 1,
        awaitingReview: ["12"],
        notInGradebook: ["Stranger (99)"],
        noSubmission: ["Absent (13)"],
      });
    }
  },
);

test("filling leaves the opened gradebook as it was", () => {
  const bytes = Buffer.from(CANVAS.replace("@", ""));
  const gradebook = openGradebook(bytes, "export.csv", { column: "Task" });
  fillGradebook(gradebook, MARKS);
  expect(Buffer.from(fillGradebook(gradebook, []).bytes)).toEqual(bytes);
});

test("a mark that is replaced or cleared is listed", () => {
  const { summary } = filled(
    CANVAS.replace("@", "3").replace("12,1,", "12,1,4"),
  );
  expect(summary.changed).toEqual(["11 had 3", "12 had 4"]);
});

test("an id matches after a spreadsheet drops its zeros, but never two rows", () => {
  const sheet =
    "Student,ID,SIS User ID,Task (7)\nPoints Possible,,,100\nA,1,7,\nB,2,3,\nC,3,9,\n";
  const { bytes, summary } = filled(
    sheet,
    {},
    ["007", "3"].map((id) => ({ id, score: 50, outOf: 100 })),
  );
  expect(bytes.toString()).toBe(sheet.replace("7,\n", "7,50\n"));
  expect(summary.notInGradebook).toEqual(["3"]);
});

const TWO =
  "Student,ID,Task 1 (7),Task 10 (8)\nPoints Possible,,10,20\nA,11,,\n";

test.each([
  ["Task 1", "9.3,"],
  ["8", ",18.6"],
  ["task 10 (8)", ",18.6"],
])("--column %s chooses", (column, cells) => {
  expect(filled(TWO, { column }).bytes.toString()).toContain(`A,11,${cells}\n`);
});

test.each([
  [TWO, {}, 'Give --column one of: "Task 1 (7)", "Task 10 (8)"'],
  [TWO, { column: "Essay" }, 'No column matches "Essay"'],
  [TWO, { platform: "Moodle" }, "from Moodle, but"],
  ["Student,ID,Task (7)\nA,11,\n", {}, "--points"],
  ["name,mark\nA,1\n", {}, "not a gradebook export"],
  ['Student,ID,Task (7)\n"A,11,\n', {}, "damaged"],
  ["PK\x03\x04", {}, "is a workbook"],
])("%j with %j is refused with its cause", (text, choices, words) => {
  expect(() => filled(text, choices)).toThrow(words);
});
