import { expect } from "vitest";
import { rewordedMarks } from "#lib/notebook/wording.ts";

const FOR_A_CLASS = /\b(a person|instructor|the submission)\b/i;

/** For each language, words that only the other one has. */
const FOREIGN = {
  python:
    /\b(await|async|undefined|null(?! bytes)|TypeScript|Map|const|io\.\w+|screen\.\w+|[Rr]eturn (true|false))\b|\.length|===/,
  typescript:
    /\b(None|True|False|Python|tkinter|tuple|dict|dictionary|def|elif|except|ValueError)\b|\b(len|int|str|range|mainloop|pack|update|sleep|append|delete)\(/,
};

export function strayWords(texts, language) {
  return texts.filter(
    (text) => FOREIGN[language].test(text) || FOR_A_CLASS.test(text),
  );
}

/** The page's feedback for these marks has no stray word, and gives the same marks. */
export function expectFitForThePage(marks, language) {
  const shown = rewordedMarks(marks, language);
  const checksOf = ({ parts }) => parts.flatMap(({ checks }) => checks);
  const texts = checksOf(shown).flatMap(({ title, message }) => [
    title,
    message ?? "",
  ]);
  expect(
    strayWords([...texts, ...shown.reviewReasons, ...shown.notes], language),
  ).toEqual([]);
  const outcome = (one) => [
    one.score,
    checksOf(one).map(({ status }) => status),
  ];
  expect(outcome(shown)).toEqual(outcome(marks));
}
