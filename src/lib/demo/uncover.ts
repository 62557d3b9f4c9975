/** Which lines each step of a walk-through uncovers. */

import type { Language } from "../notebook/blocks.ts";
import { placedBlocks, type Span, statementsIn } from "./statements.ts";

/** Text that only one line has, or "first ... last". */
type Reference = string;

export interface StepLines {
  /** The function, if it is not the lesson's own. Alone, it names all of that function. */
  fn?: string;
  references?: Reference | Reference[];
}

const numbersIn = ({ first, last }: Span): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function locate(lines: string[], within: Span, reference: Reference): Span {
  const [from, to] = reference.split(" ... ");
  const candidates = numbersIn(within);
  const starts = candidates.filter((line) => lines[line - 1].includes(from));
  if (starts.length !== 1)
    throw new Error(
      `Stale reference: "${from}" is on ${starts.length} lines, not one, of\n${lines.slice(within.first - 1, within.last).join("\n")}`,
    );
  const [first] = starts;
  const last = to
    ? candidates.find((line) => line > first && lines[line - 1].includes(to))
    : first;
  if (!last) throw new Error(`Stale reference: no "${to}" follows "${from}".`);
  return { first, last };
}

/** The named lines, with what cannot be left off them: their function's heading, comments, closing brackets, imports and constants. */
function linesOfStep(
  code: string,
  language: Language,
  own: string,
  { fn, references }: StepLines,
): number[] {
  if (!fn && !references) return [];
  const lines = code.split("\n");
  const blocks = placedBlocks(code, language);
  const block = blocks.find(({ name }) => name === (fn ?? own));
  if (!block)
    throw new Error(`Stale reference: the ${language} of ${own} has no ${fn}.`);
  const spans = references
    ? [references].flat().map((one) => locate(lines, block, one))
    : [block];
  const statements = statementsIn(code, language).filter(
    ({ first }) => block.first <= first && first <= block.last,
  );

  const indent = (line: number): number => lines[line - 1].search(/\S/);
  const taken = new Set<number>();
  for (const [index, statement] of statements.entries()) {
    const opener = statements.findLast(
      ({ first }) =>
        first < statement.first && indent(first) <= indent(statement.first),
    );
    const wanted = /^\s*\}[\s);,]*$/.test(statement.text)
      ? taken.has(opener?.first ?? 0)
      : index === 0 ||
        spans.some(
          ({ first, last }) =>
            first <= statement.last && statement.first <= last,
        );
    if (!wanted) continue;
    const above = index === 0 ? block.first : statements[index - 1].last + 1;
    for (const line of numbersIn({ first: above, last: statement.last }))
      taken.add(line);
  }
  const docstring = lines
    .slice(statements[0].last, block.last)
    .join("\n")
    .match(/^ +""".*?"""/s)?.[0];
  for (const index of docstring?.split("\n").keys() ?? [])
    taken.add(statements[0].last + 1 + index);

  const outside = blocks.filter(({ kind }) => kind !== "function");
  for (const one of outside.toReversed()) {
    const used = new Set(
      [...taken].flatMap((line) => lines[line - 1].split(/\W+/)),
    );
    const gives = one.name
      ? [one.name]
      : (one.text.split(" import ")[1] ?? "").split(/\W+/).filter(Boolean);
    if (gives.some((name) => used.has(name)))
      for (const line of numbersIn(one)) taken.add(line);
  }
  return [...taken]
    .filter((line) => lines[line - 1].trim() !== "")
    .sort((a, b) => a - b);
}

/** A whole helper brings the helpers that it calls, unless they have steps of their own. Those may be in one language only. */
function withItsHelpers(
  step: StepLines,
  code: string,
  language: Language,
  named: (string | undefined)[],
): StepLines[] {
  if (!step.fn || step.references) return [step];
  const blocks = placedBlocks(code, language);
  const { text = "" } = blocks.find(({ name }) => name === step.fn) ?? {};
  const called = blocks
    .map(({ name }) => name)
    .filter(
      (name) => name && !named.includes(name) && text.includes(`${name}(`),
    );
  return [
    step,
    ...called.flatMap((fn) =>
      withItsHelpers({ fn }, code, language, [...named, ...called]),
    ),
  ];
}

/** The lines that are new in each step. Together they must be all of the code, so that what a lesson shows is a whole answer. */
export function uncoveredBy(
  steps: StepLines[],
  code: string,
  language: Language,
  own: string,
): number[][] {
  const seen = new Set<number>();
  const named = [own, ...steps.map(({ fn }) => fn)];
  const fresh = steps.map((step) =>
    withItsHelpers(step, code, language, named)
      .flatMap((part) => linesOfStep(code, language, own, part))
      .filter((line) => !seen.has(line) && seen.add(line))
      .sort((a, b) => a - b),
  );
  const missed = code
    .split("\n")
    .filter((line, index) => line.trim() !== "" && !seen.has(index + 1));
  if (missed.length > 0)
    throw new Error(
      `No step of ${own} uncovers these lines of its ${language}:\n${missed.join("\n")}`,
    );
  return fresh;
}
