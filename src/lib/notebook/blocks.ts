export type Language = "python" | "typescript";

export const LANGUAGES: Language[] = ["python", "typescript"];

export const LANGUAGE_NAMES: Record<Language, string> = {
  python: "Python",
  typescript: "TypeScript",
};

/** One top-level statement, with the comments above it and the blank lines below. */
export interface Block {
  text: string;
  kind: "function" | "import" | "constant" | "other";
  /** The name that it defines. */
  name?: string;
}

const STARTS_A_STATEMENT = /^(?![\s)\]}]|$)/;
const COMMENT = /^(#|\/\/|\/\*)/;

function described(text: string): Block {
  const code =
    text
      .split("\n")
      .find((line) => STARTS_A_STATEMENT.test(line) && !COMMENT.test(line)) ??
    "";
  const fn = code.match(/^(?:export )?(?:async )?(?:def|function) (\w+)/)?.[1];
  if (fn) return { text, kind: "function", name: fn };
  if (/^(import|from) /.test(code))
    return {
      text,
      kind: "import",
      name: code.match(/^import (\w+)[\w.]*$/)?.[1],
    };
  const constant = code.match(/^(?:export )?(?:const )?([A-Z_]+) =/)?.[1];
  return constant
    ? { text, kind: "constant", name: constant }
    : { text, kind: "other" };
}

/** Cuts a file where a line starts at the margin. Joined again, the blocks are the file. */
export function blocksOf(source: string): Block[] {
  const texts: string[] = [];
  let onlyComments = false;
  for (const line of source.split(/(?<=\n)/)) {
    const starts = STARTS_A_STATEMENT.test(line.trimEnd());
    if (texts.length === 0 || (starts && !onlyComments)) texts.push("");
    if (starts) onlyComments = COMMENT.test(line);
    texts[texts.length - 1] += line;
  }
  return texts.map(described);
}

/** Blocks as a cell shows them: a cell is a script, so it exports nothing. */
export function cellText(blocks: Block[], language: Language): string {
  const gap = language === "python" ? "\n\n\n" : "\n\n";
  const texts = blocks.map(({ text, kind }, index) => {
    const tight = kind !== "function" && blocks[index + 1]?.kind === kind;
    return text.replace(/^export /gm, "").trimEnd() + (tight ? "\n" : gap);
  });
  return `${texts.join("").trimEnd()}\n`;
}
