/** A solution cut into pieces that the student puts in order and indents. The real checks judge the result. */

import { blocksOf, type Language, withoutComments } from "./blocks.ts";

/** Past this many, neighbours are joined, so that a long function is still a short puzzle. */
export const MAX_PIECES = 10;
const MAX_INDENT = 5;

const INDENT: Record<Language, string> = { python: "    ", typescript: "  " };
const BLOCK_KEYWORD =
  /^(?:if|else|for|while|try|catch|finally|(?:async )?function)\b/;
const CARRIES_ON = /^(?:else|catch|finally)\b/;
const CALL = /^[\w.]+\(/;
const DOCSTRING = /^("""|''')/;

/** One statement, or the head of a block, however many lines it takes. A block has no braces here. */
interface Step {
  text: string;
  indent: number;
  opensBlock: boolean;
}

/** Steps that move together. The first has an indent of 0. */
type Piece = Step[];

/** Where one piece stands. An indent of 0 is directly inside the function. */
export interface Placed {
  piece: number;
  indent: number;
}

export interface Puzzle {
  language: Language;
  /** The imports, constants and helpers on each side of the function, which are given. */
  before: string;
  after: string;
  head: Step;
  pieces: Piece[];
  /** Our own order. Others may work too. */
  answer: Placed[];
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function stepsOf(source: string, language: Language): Step[] {
  const lines = withoutComments(source, language).split("\n");
  // A string becomes a pair of brackets, so that what it holds is not read as code.
  const bare = withoutComments(
    source,
    language,
    (quoted) => `(${quoted.replace(/.+/g, "")})`,
  ).split("\n");
  const steps: Step[] = [];
  let first = 0;
  for (let last = 0; last < lines.length; last++) {
    const code = bare
      .slice(first, last + 1)
      .join("\n")
      .trim()
      .replace(/^\} ?/, "");
    const open = count(code, /[([{]/g) - count(code, /[)\]}]/g);
    const opensBlock =
      language === "python"
        ? open === 0 && code.endsWith(":")
        : open === 1 && code.endsWith("{") && BLOCK_KEYWORD.test(code);
    const ends =
      open === 0 &&
      (language === "python" ? !code.endsWith("\\") : code.endsWith(";"));
    if (code !== "" && !opensBlock && !ends) continue;

    const margin = Math.max(0, lines[first].search(/\S/));
    const text = lines
      .slice(first, last + 1)
      .filter((line) => line.trim() !== "")
      .map((line) => line.slice(margin).trimEnd())
      .join("\n");
    first = last + 1;
    if (code === "" || DOCSTRING.test(text)) continue;
    steps.push({
      text: opensBlock ? text.replace(/^\} | \{$/g, "") : text,
      indent: margin / INDENT[language].length,
      opensBlock,
    });
  }
  return steps;
}

/** Joins the smallest neighbours: two whole statements, or a block's head and all of its body. */
function grouped(steps: Step[]): Step[][] {
  const groups = steps.map((step) => [step]);
  const isHead = (group: Step[]): boolean => group[group.length - 1].opensBlock;
  while (groups.length > MAX_PIECES) {
    const sizes = groups.map((group, at) => {
      const [next, beyond] = [groups[at + 1], groups[at + 2]];
      if (!next || isHead(next)) return Infinity;
      const fits = isHead(group)
        ? !beyond || beyond[0].indent <= group[0].indent
        : next[0].indent === group[0].indent;
      return fits ? group.length + next.length : Infinity;
    });
    const smallest = Math.min(...sizes);
    if (smallest === Infinity) break;
    const at = sizes.indexOf(smallest);
    groups.splice(at, 2, [...groups[at], ...groups[at + 1]]);
  }
  return groups;
}

function indented(steps: Step[], by: number): Step[] {
  return steps.map((step) => ({ ...step, indent: step.indent + by }));
}

function codeOfSteps(steps: Step[], language: Language): string {
  return (language === "python" ? steps : withBraces(steps))
    .map(({ text, indent }) =>
      text.replace(/^/gm, INDENT[language].repeat(indent)),
    )
    .join("\n");
}

/** Undefined if there is nothing to work out: the function is one line, or only a list of calls. */
export function puzzleOf(
  solution: string,
  name: string,
  language: Language,
): Puzzle | undefined {
  const blocks = blocksOf(solution, language);
  const at = blocks.findIndex((block) => block.name === name);
  if (at < 0) return undefined;
  const [head, ...body] = stepsOf(blocks[at].text, language);
  const isCall = ({ text }: Step): boolean => CALL.test(text);
  if (body.length < 2 || body.every(isCall)) return undefined;
  const groups = grouped(body);
  const texts = blocks.map(({ text }) => text);
  return {
    language,
    before: texts.slice(0, at).join(""),
    after: texts.slice(at + 1).join(""),
    head,
    pieces: groups.map((group) => indented(group, -group[0].indent)),
    answer: groups.map(([{ indent }], piece) => ({
      piece,
      indent: indent - 1,
    })),
  };
}

export function pieceText({ pieces, language }: Puzzle, piece: number): string {
  const steps = pieces[piece];
  if (language === "typescript" && steps.length === 1 && steps[0].opensBlock)
    return `${steps[0].text} { … }`;
  return codeOfSteps(steps, language);
}

/** The same on every visit. Nothing is indented, and no piece is in its own place. */
export function shuffled({ pieces }: Puzzle): Placed[] {
  const order = pieces.map((_, piece) => piece);
  let seed = JSON.stringify(pieces).length;
  // Sattolo's shuffle: each place swaps with an earlier one, never with itself.
  for (let place = order.length - 1; place > 0; place--) {
    seed = (seed * 48271) % 2147483647;
    const other = seed % place;
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order.map((piece) => ({ piece, indent: 0 }));
}

/** Whether something that was stored has each of this puzzle's pieces once. */
export function isOrderOf(puzzle: Puzzle, value: unknown): value is Placed[] {
  return (
    Array.isArray(value) &&
    value.length === puzzle.pieces.length &&
    puzzle.pieces.every((_, piece) =>
      value.some(
        (one) => one?.piece === piece && one.indent === within(one.indent),
      ),
    )
  );
}

/** The nearest whole number from 0 to `most`. */
export function within(value: number, most = MAX_INDENT): number {
  return Math.max(0, Math.min(most, Math.round(value)));
}

export function moved(
  order: Placed[],
  from: number,
  to: number,
  indent: number,
): Placed[] {
  return order.toSpliced(from, 1).toSpliced(within(to, order.length - 1), 0, {
    piece: order[from].piece,
    indent: within(indent),
  });
}

/** A block ends where its indenting does, as in Python. */
function withBraces(steps: Step[]): Step[] {
  const lines: Step[] = [];
  const open: Step[] = [];
  function closeTo(indent: number): void {
    while (open.length > 0 && open[open.length - 1].indent >= indent)
      lines.push({ ...(open.pop() as Step), text: "}" });
  }
  for (const step of steps) {
    closeTo(step.indent);
    let text = step.opensBlock ? `${step.text} {` : step.text;
    if (CARRIES_ON.test(text) && lines.at(-1)?.text === "}") {
      lines.pop();
      text = `} ${text}`;
    }
    lines.push({ ...step, text });
    if (step.opensBlock) open.push(step);
  }
  closeTo(0);
  return lines;
}

/** The whole cell, with the pieces in this order. */
export function codeFrom(puzzle: Puzzle, order: Placed[]): string {
  const { language, before, head, pieces, after } = puzzle;
  const steps = [
    head,
    ...order.flatMap(({ piece, indent }) =>
      indented(pieces[piece], indent + 1),
    ),
  ];
  const code = codeOfSteps(steps, language);
  const gap = language === "python" ? "\n\n" : "\n";
  return `${before}${code}\n${after && gap + after}`;
}
