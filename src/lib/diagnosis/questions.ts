/** What is said of each kind of edit. It points and asks: the edit itself is for the student to find. */

import type { Finding } from "../runtime/program.ts";

/** `it` is the code in question, or "this line". */
const WORDS: Record<string, (it: string) => string> = {
  // The classic slips are named, since a beginner cannot be expected to guess them.
  "compared-not-set": (it) =>
    `This line only compares ${it} with a value, because == asks a question and changes nothing: which sign stores a value?`,
  "or-a-value": (it) =>
    `The \`or\` here is always true, because ${it} stands alone after it, and any value that is not empty or 0 counts as true: each side of \`or\` needs a whole comparison.`,
  "differs-from-either": (it) =>
    `The \`or\` here is always true, because ${it} cannot equal both values at once, so it always differs from one of them: should one difference be enough?`,
  "half-compared": (it) =>
    `Only part of this test is compared, because ${it} stands alone and counts as true unless it is empty: each side of \`and\` or \`or\` needs a whole comparison.`,
  "compared-together": (it) =>
    `Python first boils ${it} down to a single one of its values, and compares only that: each value needs a comparison of its own.`,
  "not-called": (it) =>
    `Here ${it} is named but never called, so it does not run: what must follow a function's name to call it?`,
  "quoted-truth": (it) =>
    `Here ${it} is in quotes, so it is text and not a truth value, and any text that is not empty counts as true.`,
  "text-against-number": (it) =>
    `\`input()\` always gives text, and text never equals a number such as ${it}, so compare two values of the same kind.`,
  "number-against-text": (it) =>
    `The answer has been turned into a number, and a number never equals text such as ${it}, so compare two values of the same kind.`,
  "one-pass": () =>
    "Every way through the loop leaves it on its first pass, so the rest is never looked at: should this line wait until the loop has finished?",
  "stuck-loop": (it) =>
    `Nothing inside this loop changes the variables in ${it}, so once that is true it stays true: what should change on each pass?`,
  "printed-not-returned": () =>
    "This prints the answer, which shows it on the screen but gives the caller nothing: which word hands a value back?",
  "only-prints": () =>
    "The function prints here, but it never returns a value, so its caller gets None: which word hands a value back?",
  "no-return": () =>
    "For the input below, the function gets to its end without meeting a `return`, so its caller gets None: what should it hand back in this case?",
  "missing-global": (it) =>
    `Setting ${it} here makes a new variable that belongs to this function, and leaves the one outside as it was: how do you tell Python that you mean the global one?`,
  "shallow-copy": (it) =>
    `The copy made by ${it} is a new outer list that still holds the very same rows, so changing one board changes the other: what else needs copying?`,
  "same-list": (it) =>
    `This gives ${it} a second name and copies nothing, so a change through one name shows through the other: do you need a real copy?`,
  "repeated-row": () =>
    "Multiplying a list repeats the same row and makes no new ones, so changing one row changes them all: how could each row be a new list?",
  "appended-again": (it) =>
    `The same list, ${it}, is added each time, so every row is really one list: where should a new one be made?`,
  "loop-variable-set": (it) =>
    `Setting ${it} changes only the loop's own variable, and leaves the list as it was: how do you change an item of a list?`,
  delay: (it) =>
    `\`after\` counts in milliseconds and \`sleep\` in seconds: how long a wait does ${it} really ask for?`,
  "called-too-soon": (it) =>
    `The brackets in ${it} call the function at once, but \`after\` needs the function itself, to call later.`,
  "result-dropped": (it) =>
    `The value that ${it} gives back is thrown away here: where should it go?`,

  comparison: (it) =>
    `Work out the comparison in ${it} by hand for the failure below: is it true in exactly the cases that you mean?`,
  "and-or": (it) =>
    `Should ${it} need all of its parts to be true, or only one?`,
  test: (it) =>
    `Work out the test in ${it} by hand for the failure below: does it send the program the way that you mean?`,
  arithmetic: (it) =>
    `Work out ${it} by hand for the failure below: does the sum give the number that you need?`,
  function: (it) =>
    `What exactly does ${it} do, and is that the job that you need here?`,
  value: (it) =>
    `Look at each fixed value in ${it}: is it the one that you need for the failure below?`,
  result: () =>
    "Follow the failure below as far as this line: is this the right value to use at that point?",
  "by-one": (it) =>
    `Work out the first and the last value of ${it}, remembering that Python counts from 0: are they the ones that you need?`,
  order: (it) =>
    `Say what each part of ${it} stands for: is each one in its right place?`,
  bound: (it) =>
    `A number can be too small as well as too big: does the test in ${it} keep out both?`,
  "kind-of-value": (it) =>
    `What exactly does ${it} hold here, and is that what this line needs?`,
  variable: (it) =>
    `What does ${it} hold at this point, and is that the value that this line needs?`,
  variables: (it) =>
    `What does each variable in ${it} hold at this point, and are those the values that this line needs?`,
  sign: (it) =>
    `Think about what ${it} stands for: should it be below 0 or above it?`,
  "once-or-until": (it) =>
    `The test ${it} is made only once: what if it is still true after the lines under it have run?`,
  fixed: (it) =>
    `Is ${it} right for every call of this function, or should it depend on what the function is given?`,
  indent: () =>
    "Look at how far this line is indented: which loop or `if` should it belong to?",
  "in-or-out-of-loop": () =>
    "How often does this line run, and how often should it: once in all, or once for each pass of the loop?",
  sequence: () =>
    "Think about the order of this line and the ones after it: which must come first, for the failure below?",
  "if-or-elif": () =>
    "Should this test be tried every time, or only when the one above it has failed?",
  "way-out": () =>
    "Where does the program go after this line, and should the loop stop here or carry on?",
  "add-or-replace": () =>
    "Should this line replace what the variable held before, or add to it?",
  caught: (it) =>
    `Which kind of error really happens in the failure below, and does ${it} catch that kind?`,
  "not-needed": () =>
    "Follow the failure below as far as this line: what does it do, and should that happen here?",
  "missing-after": () =>
    "Follow the failure below as far as this line: what else needs to happen straight after it?",
  "missing-before": () =>
    "Follow the failure below as far as this line: is anything left undone when the program leaves here?",
};

export const KINDS = Object.keys(WORDS);

export function questionAbout({ kind, about }: Finding): string | undefined {
  return Object.hasOwn(WORDS, kind)
    ? WORDS[kind](about ? `\`${about}\`` : "this line")
    : undefined;
}
