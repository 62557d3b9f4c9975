import { escapeHtml } from "../../pictures/escape.ts";
import { listHtml, partHtml, setByHand } from "../../pictures/marks.ts";
import { labelOf } from "../gradebook/fill.ts";
import { lessonUrl, page } from "./page.ts";
import type { Reported, Run } from "./run.ts";

/** One student's page. It holds nothing of anyone else. */
export function feedbackPage(student: Reported, run: Run): string {
  const {
    score,
    outOf,
    needsReview,
    reviewReasons,
    notes,
    parts,
    file,
    sha256,
    comment,
    late,
  } = student;
  const body = [
    `<p class="total">${score} / ${outOf}${needsReview ? " so far" : ""}</p>`,
    setByHand(student),
    comment
      ? `<p class="comment"><b>Your instructor's comment:</b> ${escapeHtml(comment)}</p>`
      : "",
    needsReview
      ? "<p>This mark is not final. A person must look at the submission, because:</p>"
      : "",
    listHtml(reviewReasons, needsReview ? "review-reasons" : "notes"),
    listHtml(notes, "notes"),
    ...parts
      .filter((part) => file || part.automaticScore !== undefined)
      .map((part) => partHtml(part, lessonUrl(run, part.name), "h2")),
    file
      ? `<p class="record">The file marked was ${escapeHtml(file)}${late ? ", handed in late" : ""}. Its SHA-256 is ${sha256}.</p>`
      : "",
  ];
  return page(`${run.assignment}: ${labelOf(student)}`, body.join("\n"), run);
}
