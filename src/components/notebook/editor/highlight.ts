import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { Token } from "#lib/demo/version.ts";
import type { Language } from "#lib/notebook/blocks.ts";
import { grammarOf } from "./grammar.ts";

/** A student's code, coloured as their editor colours it. */
export async function highlighted(
  code: string,
  language: Language,
): Promise<Token[][]> {
  const { parser } = await grammarOf(language);
  const lines: Token[][] = [[]];
  highlightCode(
    code,
    parser.parse(code),
    classHighlighter,
    (text, className) => lines[lines.length - 1].push([text, className]),
    () => lines.push([]),
  );
  return lines;
}
