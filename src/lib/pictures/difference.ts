import { diffArrays } from "diff";
import { type ComponentChildren, h } from "preact";

interface Piece {
  text: string;
  differs?: boolean;
}

interface Difference {
  expected: Piece[];
  actual: Piece[];
}

const SYMBOLS: Record<string, string> = {
  " ": "·",
  "\t": "→",
  "\n": "↵\n",
  "\r": "␍",
};

/** Comparing costs the square of this, so past it all the text is marked. */
const MAX_EDITS = 400;

function visible(text: string): string {
  return text.replace(/[\p{Z}\p{C}]/gu, (character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase();
    return SYMBOLS[character] ?? `⟨U+${code?.padStart(4, "0")}⟩`;
  });
}

function marked(text: string): Piece[] {
  return text ? [{ text, differs: true }] : [];
}

function allMarked(expected: string[], actual: string[]): Difference {
  return {
    expected: marked(expected.join("")),
    actual: marked(actual.join("")),
  };
}

function joined(parts: Difference[]): Difference {
  return {
    expected: parts.flatMap((part) => part.expected),
    actual: parts.flatMap((part) => part.actual),
  };
}

type Comparison = (expected: string[], actual: string[]) => Difference;

/** Keeps what two lists share, and hands each stretch that differs to `compare`. */
function aligned(
  expected: string[],
  actual: string[],
  compare: Comparison,
): Difference {
  const changes = diffArrays(expected, actual, { maxEditLength: MAX_EDITS });
  if (!changes) return allMarked(expected, actual);
  return joined(
    changes.map(({ added, removed, value }, index) => {
      const next = changes[index + 1];
      if (removed) return compare(value, next?.added ? next.value : []);
      if (added) return compare([], changes[index - 1]?.removed ? [] : value);
      const shared = [{ text: value.join("") }];
      return { expected: shared, actual: shared };
    }),
  );
}

function compareCharacters(expected: string, actual: string): Difference {
  const [left, right] = [[...expected], [...actual]];
  if (left.length !== right.length) return aligned(left, right, allMarked);
  // In a row of a board, a moved mark is two changed cells and not a shifted row.
  return joined(
    left.map((character, i) => aligned([character], [right[i]], allMarked)),
  );
}

function compareLines(expected: string[], actual: string[]): Difference {
  return joined(
    Array.from({ length: Math.max(expected.length, actual.length) }, (_, i) =>
      compareCharacters(expected[i] ?? "", actual[i] ?? ""),
    ),
  );
}

function drawn(pieces: Piece[]): ComponentChildren {
  const runs: Piece[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (last && last.differs === piece.differs) last.text += piece.text;
    else runs.push({ ...piece });
  }
  return runs.map(({ text, differs }) =>
    differs ? h("mark", null, visible(text)) : text,
  );
}

/** Both texts, with each character that differs marked and made visible. */
export function markDifference(
  expected: string,
  actual: string,
): Record<keyof Difference, ComponentChildren> {
  const [left, right] = [expected, actual].map((text) => text.split(/(?<=\n)/));
  const pieces =
    left.length === right.length
      ? compareLines(left, right)
      : aligned(left, right, compareLines);
  return { expected: drawn(pieces.expected), actual: drawn(pieces.actual) };
}
