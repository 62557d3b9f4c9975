import type { Language } from "#lib/notebook/blocks.ts";

export interface Excerpt {
  code: string;
  /** Line numbers within `code`, from 1. */
  marked: number[];
}

const COMMENT = { python: "#", typescript: "//" };

/** The text of the one top-level function with this name. */
export function definition(
  source: string,
  language: Language,
  name: string,
): string {
  const pattern =
    language === "python"
      ? `^def ${name}\\(.*(?:\\n+[ \\t].*)*`
      : `(?<=^|^export )(?:async )?function ${name}\\([^]*?^\\}$`;
  const found = source.match(new RegExp(pattern, "gm")) ?? [];
  if (found.length !== 1) {
    throw new Error(
      `Stale reference: ${found.length} ${language} functions are named ${name}.`,
    );
  }
  return found[0];
}

/** The lines that "text" or "first ... last" names, as indexes from 0. */
function locate(
  lines: string[],
  reference: string,
): [first: number, last: number] {
  const [from, to] = reference.split(" ... ");
  const starts = lines.flatMap((line, index) =>
    line.includes(from) ? [index] : [],
  );
  if (starts.length !== 1) {
    throw new Error(
      `Stale reference: "${from}" is on ${starts.length} lines, not one, of\n${lines[0]}`,
    );
  }
  const [first] = starts;
  const last = to
    ? lines.findIndex((line, index) => index > first && line.includes(to))
    : first;
  if (last < 0)
    throw new Error(`Stale reference: no "${to}" follows "${from}".`);
  return [first, last];
}

const MAX_LINES_ABOVE = 9;

/** The function as written so far, up to the lines under discussion. */
export function builtUpTo(
  code: string,
  language: Language,
  reference: string,
): Excerpt {
  const lines = code.split("\n");
  const [first, last] = locate(lines, reference);
  const marked = lines.map((_, index) => index + 1).slice(first, last + 1);
  let end = last + 1;
  // Finish the call and the block that the last line is in.
  while (/^\s*([})]+;?|return;?|io,)$/.test(lines[end] ?? "")) end++;
  return shown(lines, language, first - MAX_LINES_ABOVE, end, marked);
}

/** The lines round the comment that begins "Wrong:". */
export function aroundFault(source: string, language: Language): Excerpt {
  const lines = source.split("\n");
  const [fault] = locate(lines, `${COMMENT[language]} Wrong:`);
  const opening = lines
    .slice(0, fault)
    .findLast((line) => /^(def|\S.*function|function) \w+\(/.test(line));
  const body = definition(
    source,
    language,
    opening?.match(/(\w+)\(/)?.[1] ?? "",
  ).split("\n");
  const at = body.indexOf(lines[fault]);
  return shown(body, language, at - MAX_LINES_ABOVE, at + MAX_LINES_ABOVE, [
    at + 1,
    at + 2,
  ]);
}

/** Lines `start` to `end` of a function, under its signature, with gaps shown. */
function shown(
  lines: string[],
  language: Language,
  start: number,
  end: number,
  marked: number[],
): Excerpt {
  const gap = `${language === "python" ? "    " : "  "}${COMMENT[language]} …`;
  const body = lines.findIndex((line) => /[:{]$/.test(line)) + 1;
  // A gap is worth showing only in place of several lines.
  const hidden = start - body > 3 ? start - body : 0;
  const kept =
    lines.length - end > 2 || marked.at(-1) === end
      ? lines.slice(0, end)
      : [...lines];
  if (kept.length < lines.length) kept.push(gap);
  if (hidden) kept.splice(body, hidden, gap);
  return {
    code: kept.join("\n"),
    marked: marked.map((line) => (hidden ? line - hidden + 1 : line)),
  };
}

/** Only the lines that a reference names, such as a file's constants. */
export function linesOf(source: string, reference: string): Excerpt {
  const lines = source.split("\n");
  const [first, last] = locate(lines, reference);
  return {
    code: lines
      .slice(first, last + 1)
      .join("\n")
      .replace(/^export /gm, ""),
    marked: [],
  };
}
