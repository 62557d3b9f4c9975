/** What a drawing is given, and the questions that drawings ask of it. */

import type {
  Shape,
  TracedValue,
  TraceEvent,
  Value,
} from "../runtime/program.ts";
import { asPython } from "../runtime/show-value.ts";
import type { Moment, Recording } from "./moments.ts";

export type Cell = [row: number, col: number];

/** One moment of a recording. It may be of our code or a student's, so no variable's name is certain. */
export interface Scene extends Pick<Recording, "call" | "result"> {
  now: Moment;
  /** The moments that have been shown, ending with `now`. */
  past: Moment[];
  /** All that has happened so far. */
  events: TraceEvent[];
  /** A value's text in the reader's language: `True` or `true`. */
  inWords(text: string): string;
}

/** A value's text without the quotes of a string. */
export function unquoted(text: string): string {
  return /^(['"]).*\1$/s.test(text) ? text.slice(1, -1) : text;
}

export function cellText(value: Value): string {
  return typeof value === "string" ? value : asPython(value);
}

/** The cells of a list of lists, or undefined for any other value. */
export function rowsOf(value?: TracedValue): string[][] | undefined {
  return value?.items?.every(Array.isArray)
    ? (value.items as string[][]).map((row) => row.map(unquoted))
    : undefined;
}

/** The board that the call was given, as it is now. */
export function boardIn({ now, call }: Scene): string[][] {
  const given = call.args?.find(
    (arg) => Array.isArray(arg) && Array.isArray(arg[0]),
  );
  return (
    rowsOf(now.board) ??
    ((given ?? []) as Value[][]).map((row) => row.map(cellText))
  );
}

export function cellsUsed(
  kind: "read" | "write",
  events: TraceEvent[],
): Cell[] {
  return events.flatMap((event): Cell[] =>
    event.kind === kind ? [[event.row, event.col]] : [],
  );
}

export function filesAfter(
  events: TraceEvent[],
  given: Record<string, string> = {},
): Record<string, string> {
  const files = new Map(Object.entries(given));
  for (const event of events) {
    if (event.kind !== "file changed") continue;
    if (event.text === null) files.delete(event.name);
    else files.set(event.name, event.text);
  }
  return Object.fromEntries(files);
}

/** What is on the canvas, from back to front. */
export function shapesAfter(events: TraceEvent[]): Shape[] {
  const shapes = new Map<number, Shape | null>();
  for (const event of events) {
    if (event.kind === "canvas cleared") shapes.clear();
    if (event.kind === "shape") shapes.set(event.id, event.shape);
  }
  return [...shapes.values()].filter((shape) => shape !== null);
}
