import { rounded } from "../../checks/rubric.ts";
import { escapeHtml } from "../../pictures/escape.ts";
import { listHtml } from "../../pictures/marks.ts";
import { gradebookLists, labelOf } from "../gradebook/fill.ts";
import { lessonUrl, page } from "./page.ts";
import type { Reported, Run } from "./run.ts";

const BANDS = 10;

function table(
  headings: string[],
  rows: (string | number)[][],
  className = "",
): string {
  const head = headings
    .map((heading) => `<th scope="col">${heading}</th>`)
    .join("");
  const body = rows.map(
    ([first, ...cells]) =>
      `<tr><th scope="row">${first}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`,
  );
  return `<table class="${className}"><thead><tr>${head}</tr></thead><tbody>${body.join("\n")}</tbody></table>`;
}

function link(student: Reported): string {
  return `<a href="${escapeHtml(encodeURI(student.feedback))}">${escapeHtml(labelOf(student))}</a>`;
}

export function median(students: Reported[]): number {
  const scores = students.map(({ score }) => score).sort((a, b) => a - b);
  return rounded(
    (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2,
  );
}

function reviewQueue(waiting: Reported[]): string {
  if (waiting.length === 0) return "<p>Nothing needs a person.</p>";
  const rows = waiting.map((student) => [
    link(student),
    student.score,
    student.reviewReasons.map(escapeHtml).join("<br>"),
  ]);
  return table(["Student", "So far", "Why"], rows);
}

function spread(settled: Reported[]): string {
  if (settled.length === 0) return "<p>No mark is final yet.</p>";
  const bands = Map.groupBy(settled, ({ score, outOf }) =>
    Math.min(BANDS - 1, Math.floor((BANDS * score) / outOf)),
  );
  const most = Math.max(...[...bands.values()].map(({ length }) => length));
  const rows = Array.from({ length: BANDS }, (_, band) => {
    const count = bands.get(band)?.length ?? 0;
    const range =
      band === BANDS - 1 ? "90–100%" : `${10 * band}–${10 * band + 9}%`;
    return [
      range,
      `<span class="bar" style="width:${rounded((85 * count) / most)}%"></span> ${count}`,
    ];
  });
  return `<p>The median of the ${settled.length} final marks is ${median(settled)} out of ${settled[0].outOf}.</p>${table(["Mark", "Students"], rows.reverse(), "spread")}`;
}

function faults(run: Run): string {
  const failures = run.submissions.flatMap(({ parts }) =>
    parts.flatMap(({ name, checks }) =>
      checks
        .filter(({ status, blocked }) => status === "fail" && !blocked)
        .map(({ id, title }) => ({ name, id, title })),
    ),
  );
  const rows = [
    ...Map.groupBy(failures, ({ name, id }) => `${name} ${id}`).values(),
  ]
    .sort((a, b) => b.length - a.length)
    .map(({ 0: { name, title }, length }) => [
      `<a href="${escapeHtml(lessonUrl(run, name))}">${name}</a>`,
      length,
      escapeHtml(title),
    ]);
  return rows.length
    ? table(["Lesson", "Students", "Requirement not met"], rows)
    : "<p>No check failed.</p>";
}

function everyone(students: Reported[]): string {
  const rows = students.map((student) => {
    const { needsReview, score, parts, automaticScore, comment, late } =
      student;
    const lost = parts
      .filter((part) => part.score < part.outOf)
      .map(({ name }) => name);
    const remarks = [
      automaticScore === undefined
        ? ""
        : `Set by you; the checks gave ${automaticScore}.`,
      comment && `Your comment: ${comment}`,
      late && "Late.",
      !needsReview &&
        automaticScore === undefined &&
        lost.length > 0 &&
        `Lost marks in ${lost.join(", ")}.`,
    ];
    return [
      link(student),
      needsReview ? "In review" : score,
      escapeHtml(remarks.filter(Boolean).join(" ")),
    ];
  });
  return table(["Student", "Mark", "Remarks"], rows);
}

function looseEnds({ gradebook, overrides }: Run): string {
  const unused = overrides.unused.length
    ? `<h2>Overrides that match no submission</h2>${listHtml(overrides.unused, "names")}`
    : "";
  if (!gradebook) return unused;
  const lists = gradebookLists(gradebook).map(
    ([heading, students]) =>
      `<h3>${heading} (${students.length})</h3>${listHtml(students, "names")}`,
  );
  const { filled, column, points, file } = gradebook;
  return `${unused}<h2>Gradebook</h2><p>${file} has ${filled} filled in “${escapeHtml(column)}”, out of ${points}.</p>${lists.join("")}`;
}

export function classReport(run: Run): string {
  const waiting = run.submissions.filter(({ needsReview }) => needsReview);
  const settled = run.submissions.filter(({ needsReview }) => !needsReview);
  const body = `<h2>Review queue (${waiting.length})</h2>${reviewQueue(waiting)}
${looseEnds(run)}
<h2>Spread of marks</h2>${spread(settled)}
<h2>Faults, most common first</h2>${faults(run)}
<h2>Everyone (${run.submissions.length})</h2>${everyone(run.submissions)}`;
  return page(`${run.assignment}: class report`, body, run);
}
