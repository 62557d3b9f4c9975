import { LIMITS } from "../runtime/limits.ts";
import type { Stop } from "../runtime/program.ts";

const OUT_OF_RANGE =
  "An index is past the end of a list. Remember that the last index is one less than the length.";
const UNKNOWN_NAME =
  "A name is used that has no value yet. Check its spelling, and that it is set before this line.";
const NOTHING_THERE =
  "A value is missing here. A function that was meant to return it may have returned nothing.";

/** The first pattern to match "Type: message" gives the explanation. */
const ERRORS: [RegExp, string][] = [
  [
    /Cannot convert .* to a BigInt/,
    "That text cannot be turned into a number. Check it first, or catch the error.",
  ],
  [
    /is not iterable/,
    "This value cannot be unpacked or looped over. Check what it is, and in TypeScript whether it needs await.",
  ],
  [
    /null bytes/,
    "The file is not saved as UTF-8 text. Save it again with the encoding UTF-8.",
  ],
  [
    /^(Indentation|Tab)Error/,
    "The indenting does not line up. Use the same number of spaces for every line of a block.",
  ],
  [
    /^SyntaxError/,
    "This line cannot be read as code. Look for a missing colon, bracket or quote, here or on the line above.",
  ],
  [
    /^RecursionError|call stack|too much recursion/,
    "A function keeps calling itself. It needs a case that returns without another call, and each call must get closer to it.",
  ],
  [/^IndexError|properties of undefined/, OUT_OF_RANGE],
  [/^(Name|UnboundLocal|Reference)Error/, UNKNOWN_NAME],
  [/^KeyError/, "A dictionary has no such key. Test with `in` first."],
  [
    /^FileNotFoundError|No such file/,
    "The file does not exist. Test for it first, or catch the error.",
  ],
  [/^JSONDecodeError/, "The text is not valid JSON."],
  [
    /^(ModuleNotFound|Import)Error/,
    "That library is not available here. Only the standard library is.",
  ],
  [/^ZeroDivisionError/, "Something was divided by zero."],
  [
    /invalid literal for int/,
    "int() was given text that is not a whole number. Check the text first, or catch ValueError.",
  ],
  [
    /values to unpack/,
    "The number of names on the left is not the number of values on the right.",
  ],
  [/NoneType|undefined/, NOTHING_THERE],
  [
    /positional argument/,
    "A function was called with the wrong number of arguments. Keep the starter's first lines as they are.",
  ],
  [
    /^TypeError/,
    "A value is the wrong kind for what is done with it, such as text where a number is needed.",
  ],
  [
    /^AttributeError/,
    "That value has no such method. Check the spelling, and what kind of value it is.",
  ],
  [/No space left/, "It wrote far more to files than the assignment needs."],
];

const REASONS: Record<
  Exclude<Stop["reason"], "error" | "unmodelled">,
  string
> = {
  exit: "It ended the whole program. Use return, so that the caller can carry on.",
  steps: "It never finished. Look for a loop whose condition never changes.",
  output: `It printed more than ${LIMITS.output.toLocaleString("en")} characters. Look for a print inside a loop that never ends.`,
  memory:
    "It ran out of memory. Look for a list or string that grows without end.",
  input: "It asked for more input when it should have finished.",
  enough: "It carried on when it should have finished.",
  clock: "It ran out of time on one very slow line, so it could not be judged.",
  died: "It crashed the interpreter. Look for a function that calls itself without end.",
  skipped: "It was not run, because an earlier call never finished.",
};

/** Why a call stopped, in a beginner's words. */
export function explainStop({
  reason,
  type,
  message,
  line,
  cell,
  python2,
}: Stop): string {
  const place = line ? ` on line ${line}${cell ? ` of ${cell}` : ""}` : "";
  if (reason === "unmodelled")
    return `${type}${place}. ${message} is not available here. If this name is spelt correctly, try the program on your own computer.`;
  if (python2)
    return `${type}${place}. This line has a slip in it, or is a rare piece of Python 2 that cannot be run here.`;
  if (reason !== "error")
    return line
      ? `${REASONS[reason]} It was stopped${place}.`
      : REASONS[reason];
  const [, why = "Read the last line of the error for the cause."] =
    ERRORS.find(([pattern]) => pattern.test(`${type}: ${message}`)) ?? [];
  return `${type}${place}. ${why}`;
}
