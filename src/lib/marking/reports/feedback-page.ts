import { escapeHtml } from "../../pictures/escape.ts";
import { listHtml, partHtml } from "../../pictures/marks.ts";
import { lessonUrl, page } from "./page.ts";
import type { Reported, Run } from "./run.ts";

/** One student's page. It holds nothing of anyone else. */
export function feedbackPage(student: Reported, run: Run): string {
  const { id, score, outOf, needsReview, reviewReasons, notes, parts, file } =
    student;
  const body = [
    `<p class="total">${score} / ${outOf}${needsReview ? " so far" : ""}</p>`,
    needsReview
      ? "<p>This mark is not final. A person must look at the submission, because:</p>"
      : "",
    listHtml(reviewReasons, "review-reasons"),
    listHtml(notes, "notes"),
    file
      ? `<p>The file marked was <code>${escapeHtml(file)}</code>. Each function's name links to its lesson.</p>`
      : "",
    ...(file ? parts : []).map((part) =>
      partHtml(part, lessonUrl(run, part.name), "h2"),
    ),
  ];
  return page(`${run.assignment}: ${id}`, body.join("\n"), run);
}
