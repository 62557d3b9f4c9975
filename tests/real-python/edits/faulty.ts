/** Small slips in Python text. They are made on the text, so that they suit Python 2 as well. */

const SWAPS = {
  "==": ["!="],
  "!=": ["=="],
  "<>": ["=="],
  "<": ["<=", ">"],
  ">": [">=", "<"],
  "<=": ["<"],
  ">=": [">"],
  "+=": ["-=", "="],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "//": ["/", "%"],
  "%": ["//"],
  and: ["or"],
  or: ["and"],
  not: [""],
  min: ["max"],
  max: ["min"],
  break: ["continue"],
  continue: ["break"],
  while: ["if"],
  elif: ["if"],
};
const LETTERS = { X: "O", O: "X", w: "a", a: "w" };
const STRING_OR_COMMENT = /("""|'''|"|')(?:\\.|[^\\])*?\1|#[^\n]*/gs;
const TERM = String.raw`-?\w+(?:\[\w+\])*`;

/** The text with strings and comments blanked out, each character in its place. */
const codeOf = (text) =>
  text.replace(STRING_OR_COMMENT, (found) =>
    found.replace(/./g, found.startsWith("#") ? " " : "$"),
  );

const indentOf = (line) => line.match(/^[ \t]*/)[0];

/** The constants, and whatever this function takes or assigns. */
function variablesOf(lines, owner) {
  const bound =
    /^\s*def \w+\((.*)\)|\bfor (.+?) in\b|\bas (\w+)|^\s*([\w, ]+?) *=(?!=)/g;
  const names = lines
    .filter((line) => [owner, ""].includes(line.owner))
    .flatMap(({ code }) => [...code.matchAll(bound)])
    .flatMap(
      (found) =>
        found
          .slice(1)
          .join(" ")
          .match(/[a-z]\w*/gi) ?? [],
    );
  return [...new Set(names)];
}

function linesOf(text) {
  const code = codeOf(text).split("\n");
  let owner = "";
  return text.split("\n").map((line, at) => {
    if (/^\w/.test(code[at]))
      owner = code[at].match(/^(?:def|class) (\w+)/)?.[1] ?? "";
    return { at, text: line, code: code[at], owner };
  });
}

/** For each kind: what to look for in a line, and what may take its place. */
function withinALine(variables) {
  return {
    operator: [
      /[-+=!<>]=|<>|\/\/|[-+*%<>]|\b[a-z]+\b/g,
      ([found]) => SWAPS[found] ?? [],
    ],
    "off by one": [
      /(?<![\w.])\d+(?![\w.])|\blen\([\w[\]]+\)/g,
      ([found]) =>
        found.startsWith("len")
          ? [`(${found} - 1)`, `(${found} + 1)`]
          : [Number(found) + 1, Number(found) - 1],
    ],
    "swapped indexes": [
      /\[([^[\]]+)\]\[([^[\]]+)\]/g,
      ([, a, b]) => [`[${b}][${a}]`],
    ],
    "swapped arguments": [
      new RegExp(String.raw`(?<![\w.])(${TERM}), ?(${TERM})(?![\w.([])`, "g"),
      ([, a, b]) => [`${b}, ${a}`],
    ],
    "other constant": [
      /True|False|(?<!\$)\$\$\$(?!\$)/g,
      ([found], [quote, letter]) =>
        found === "$$$"
          ? [quote + (LETTERS[letter] ?? "") + quote]
          : [found === "True" ? "False" : "True"],
    ],
    "other variable": [
      /(?<![\w.])[a-z]\w*\b(?! *=[^=])/gi,
      ([found]) => (variables.includes(found) ? variables : []),
    ],
    "dropped return": [/\breturn (?=\S)/g, () => [""]],
  };
}

/** Edits of a whole statement, as the lines that replace this one and the next. */
function ofAStatement(line, before, after) {
  const simple = (one) => one && /[\w$)\]] *$/.test(one.code);
  if (!simple(line)) return [];
  const [indent, body] = [indentOf(line.text), line.text.trimStart()];
  const [above, below] = [before, after].map((one) =>
    indentOf(one?.text ?? ""),
  );
  const outer = indent.replace(/(\t| {4})$/, "");
  return [
    ["deleted", `${indent}pass`],
    simple(after) && below === indent && ["moved", after.text, line.text],
    below.length < indent.length &&
      outer && [
        "dedented",
        before.code.trimEnd().endsWith(":")
          ? `${indent}pass\n${outer}${body}`
          : outer + body,
      ],
    above.length > indent.length && indent && ["indented", above + body],
  ].filter(Boolean);
}

/** Every edit: its kind, the top-level function that it is in, and the program that results. */
export function faultyEdits(text) {
  const all = linesOf(text);
  const lines = all.filter(
    ({ code }) => /\w/.test(code) && !/^(import|from) /.test(code),
  );
  return lines.flatMap((line, i) => {
    const next = lines[i + 1];
    const kinds = withinALine(variablesOf(lines, line.owner));
    const small = Object.entries(kinds).flatMap(([kind, [pattern, others]]) =>
      [...line.code.matchAll(pattern)].flatMap((found) => {
        const end = found.index + found[0].length;
        return others(found, line.text.slice(found.index, end)).map((other) => [
          kind,
          line.text.slice(0, found.index) + other + line.text.slice(end),
        ]);
      }),
    );
    return [...small, ...ofAStatement(line, lines[i - 1], next)]
      .filter(([, edited]) => edited !== line.text)
      .map(([kind, edited, second]) => ({
        kind,
        owner: line.owner,
        change: `line ${line.at + 1}, ${kind}: ${line.text.trim()} => ${edited.trim()}`,
        text: () =>
          all
            .map((one) =>
              one === line ? edited : (one === next && second) || one.text,
            )
            .join("\n"),
      }));
  });
}
