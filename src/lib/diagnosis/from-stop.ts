/** What Python itself can tell of a part that does not parse, or of a call that did not return. */

import { adviceOn, asSentence, isSyntaxError } from "../judge/explain-error.ts";
import type { Diagnosis } from "../judge/judgement.ts";
import type { Outline, Stop } from "../runtime/program.ts";

export interface Lead {
  diagnosis: Diagnosis;
  /** The fault is on that line. Otherwise the line only shows a fault that may be elsewhere. */
  certain: boolean;
}

function inPythonsWords(stop: Stop): string {
  const { type, message, meant } = stop;
  if (meant) return `${message}: did you mean \`${meant}\`?`;
  const said = asSentence(
    `Python says ${[type, message].filter(Boolean).join(": ")}`,
  );
  const advice = adviceOn(stop);
  if (!advice) return said;
  // This advice names the character, where Python gives only its number.
  return /U\+|unterminated/.test(said) ? advice : `${said} ${advice}`;
}

export function leadFrom(stop: Stop): Lead | undefined {
  if (stop.reason !== "error") return undefined;
  const { line, code, cell, file } = stop.cause ?? stop;
  if (!line) return undefined;
  const message = stop.cause?.message ?? inPythonsWords(stop);
  return {
    diagnosis: { line, code, cell, file, message },
    certain: stop.cause?.certain ?? (isSyntaxError(stop) || !!stop.meant),
  };
}

/**
 * The error in this function's own text. That includes a line which lost its indent, so that
 * the function parses without it and no check meets the error.
 */
export function syntaxErrorIn(
  { unparsed, loadStops }: Outline,
  name: string,
): Stop | undefined {
  return (
    unparsed.find((stop) => stop.name === name) ??
    [...unparsed, ...loadStops].find(({ cause }) => cause?.partOf === name)
  );
}
