import { html } from "htm/preact";
import type { VNode } from "preact";
import { labelOf } from "../submissions/student.ts";
import { PartView, SetByHand, TextList, WholeProgram } from "./checks.ts";
import { lessonUrl, page } from "./page.ts";
import type { Reported, Run } from "./run.ts";

const CHANGED = "The work has changed since your instructor looked at it.";

function Feedback({ student, run }: { student: Reported; run: Run }): VNode {
  const { score, outOf, needsReview, file, sha256, comment, late, draft } =
    student;
  const reasons = student.reviewReasons.map((reason) =>
    reason === student.unconfirmed ? CHANGED : reason,
  );
  const parts = student.parts.filter(
    (part) => file || part.automaticScore !== undefined,
  );
  const soFar =
    student.wholeProgram?.status === "fail"
      ? `The program does not run. Its functions earn ${score} / ${outOf} so far.`
      : `${score} / ${outOf} so far`;
  const total = needsReview ? soFar : `${score} / ${outOf}`;
  return html`<div>
    <p class="total">${total}</p>
    <${SetByHand} automaticScore=${student.automaticScore} />
    ${comment && html`<p class="comment"><b>Your instructor's comment:</b> ${comment}</p>`}
    ${needsReview && html`<p>This mark is not final. A person must look at the submission, because:</p>`}
    <${TextList} items=${reasons} kind=${needsReview ? "review-reasons" : "notes"} />
    <${TextList} items=${student.notes} kind="notes" />
    ${file && html`<${WholeProgram} verdict=${student.wholeProgram} />`}
    ${parts.map((part) => html`<${PartView} part=${part} lessonUrl=${lessonUrl(run, part.name)} heading="h2" />`)}
    ${file && html`<p class="record">The file marked was ${file}${late && ", handed in late"}${draft && ", a draft that was not submitted"}. Its SHA-256 is ${sha256}.</p>`}
  </div>`;
}

/** One student's page. It holds nothing of anyone else. */
export function feedbackPage(student: Reported, run: Run, css: string): string {
  const title = `${run.assignment}: ${labelOf(student)}`;
  const body = html`<${Feedback} student=${student} run=${run} />`;
  return page({ title, body, version: student.version }, run, css);
}
