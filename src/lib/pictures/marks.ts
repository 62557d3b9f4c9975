/** A function's marks as HTML, for the notebook and for reports. */

import { rounded } from "../checks/rubric.ts";
import type { CheckResult, Part } from "../checks/scoring.ts";
import { type Exhibit, passed, type Verdict } from "../checks/verdict.ts";
import { boardsOf, squareAt } from "../engines/noughts-and-crosses/index.ts";
import { boardFigure } from "./board.ts";
import { markDifference } from "./difference.ts";
import { escapeHtml } from "./escape.ts";

const STATUS = {
  pass: "✓ Pass",
  note: "✓ Note",
  fail: "✗ Fail",
  review: "? Review",
};

function textFigure(caption: string, html: string): string {
  return `<figure class="output"><figcaption>${caption}</figcaption><pre tabindex="0">${html}</pre></figure>`;
}

function exhibitHtml(exhibit: Exhibit): string {
  return typeof exhibit === "string"
    ? `<pre tabindex="0">${escapeHtml(exhibit)}</pre>`
    : boardFigure({ ...exhibit, indexes: true });
}

function panel(
  caption: string,
  exhibits: (Exhibit | undefined)[] = [],
): string {
  const shown = exhibits
    .filter((exhibit) => exhibit !== undefined)
    .map(exhibitHtml);
  return shown.length
    ? `<figure class="output"><figcaption>${caption}</figcaption>${shown.join("")}</figure>`
    : "";
}

function gameHtml(game: number[]): string {
  const boards = boardsOf(game);
  const moves = game.map((square, i) =>
    boardFigure({
      cells: boards[i + 1],
      ringed: [squareAt(square)],
      caption: `${i + 1}. ${"XO"[i % 2]} plays ${square}`,
    }),
  );
  return moves.length
    ? `<div class="figures game">${moves.join("")}</div>`
    : "";
}

/** The learner's own line, and the real traceback under it. */
export function stopHtml({ stop }: Pick<Verdict, "stop">): string {
  if (stop?.traceback)
    return textFigure("Traceback", escapeHtml(stop.traceback));
  return stop?.code
    ? textFigure(`Line ${Number(stop.line)}`, escapeHtml(stop.code))
    : "";
}

function evidenceHtml(verdict: Verdict): string {
  const { input, expected, actual, printed, game } = verdict;
  const difference =
    printed &&
    typeof expected === "string" &&
    typeof actual === "string" &&
    markDifference(expected, actual);
  const pair = difference
    ? textFigure(
        "Expected (any banner or art of your own will do)",
        difference.expected,
      ) + textFigure("Actual", difference.actual)
    : panel("Expected", [expected]) + panel("Actual", [actual]);
  const panels = panel("Input", input) + pair;
  return `${panels && `<div class="outputs evidence">${panels}</div>`}${game ? gameHtml(game) : ""}${stopHtml(verdict)}`;
}

function checkHtml(check: CheckResult): string {
  const { status, title, message, deduction, blocked } = check;
  const marks = rounded(check.marks);
  const earned = deduction
    ? `−${marks}`
    : marks
      ? `${passed(check) ? marks : 0} / ${marks}`
      : "advice";
  return `<li class="check ${status}">
<p class="check-title"><span class="status">${blocked ? "Not tried" : STATUS[status]}</span> <span>${escapeHtml(title)}</span> <span class="earned">${earned}</span></p>
${message && !blocked ? `<p>${escapeHtml(message)}</p>` : ""}${evidenceHtml(check)}</li>`;
}

export function checksHtml({ checks, lent }: Part): string {
  const worthShowing = checks.filter(
    (check) => check.status !== "pass" || (check.marks > 0 && !check.deduction),
  );
  const loan = lent.length
    ? `<p class="loan">Judged with our ${escapeHtml(lent.join(", "))}, so that a fault there costs nothing here.</p>`
    : "";
  return `<ul class="checks">${worthShowing.map(checkHtml).join("")}</ul>${loan}`;
}

export function setByHand({
  automaticScore,
}: {
  automaticScore?: number;
}): string {
  return automaticScore === undefined
    ? ""
    : `<p>Your instructor set this mark. The checks alone gave ${automaticScore}.</p>`;
}

export function partHtml(
  part: Part,
  lessonUrl: string,
  heading: "h2" | "h3",
): string {
  return `<section class="part"><${heading}><a href="${escapeHtml(lessonUrl)}">${escapeHtml(part.name)}</a> <span class="earned">${part.score} / ${part.outOf}</span></${heading}>${setByHand(part)}${checksHtml(part)}</section>`;
}

export function listHtml(items: string[], className: string): string {
  return items.length
    ? `<ul class="${className}">${items.map((item) => `<li>${escapeHtml(item)}</li>`).join("")}</ul>`
    : "";
}
