/** What a cell of the marks column holds before it is filled. */

import { NUMBER } from "./layouts.ts";

/** Blackboard writes these where work awaits a mark, with any earlier mark in brackets. */
const AWAITING_A_MARK =
  /^(-|(needs (grading|marking)|in progress) ?(\(.*\))?)$/i;
const MARK_IN_WORDS = /^(\d[\d.,]* ?%|[A-F][+-]?|(in)?complete|pass|fail)$/i;

/** The number in a cell, as it is written. */
export function numberIn(text: string): string | undefined {
  const number = AWAITING_A_MARK.test(text)
    ? (text.match(/\((.*)\)/)?.[1] ?? "")
    : text;
  return NUMBER.test(number) ? number : undefined;
}

export function isMark(text: string): boolean {
  return numberIn(text) !== undefined || MARK_IN_WORDS.test(text);
}

/** Somebody typed it, as with EX for an excused student, so it is never replaced. */
export function isText(text: string): boolean {
  return text !== "" && !NUMBER.test(text) && !AWAITING_A_MARK.test(text);
}
