/** What names and contents say about whose files are whose. */

import type { Assignment } from "../../judge/assignment.ts";
import { LIMITS } from "../../runtime/limits.ts";
import { unpacked } from "./archives.ts";
import { type Entry, nameOf } from "./entries.ts";
import {
  functionsDefinedIn,
  MAX_PYTHON_FILES,
  mayHoldPython,
} from "./module/code-files.ts";

export interface Clues {
  assignment: Assignment;
  /** Whether the gradebook, if there is one, has a student with this id. */
  isEnrolled(id: string): boolean;
}

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words for a piece of work, a part of it or a version of it. */
const WORK_WORDS = setOf(`
  a and answer app archive assessment assets assignment attempt backup backups bak bin bonus broken build code copy
  course coursework cw data debug demo dev dist doc docs draft drafts ex example examples exercise extra file files
  final first fix fixed folder function functions game handin helper helpers homework hw images img lab last latest
  lib main master misc module modules my new of old older orig original out output part practical practice prev
  previous problem program proj project ps pset py python q question report resources resubmission resubmit rev
  revised scratch screenshots script scripts second solution source src stage starter step submission submit
  submitted task temp template test testing tests the third tmp try untitled updated util utils v ver version week
  wip work working`);

/** Words for some of a class. */
const GROUP_WORDS = setOf(`
  class cohort group groups grp lab late section sec seminar stream students submissions tut tutorial workshop
  monday tuesday wednesday thursday friday morning afternoon evening groep groupe grupo gruppe gruppo`);

function wordsOf(name: string): string[] {
  return (
    name
      .replace(/(\.(pyw?|txt|zip))+$/i, "")
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  );
}

export function isYear(digits: string): boolean {
  return /^20[1-3]\d$/.test(digits);
}

/** What is left of a name to tell one person from another: "ann" of "ann_v2", and nothing of "src". */
export function personIn(name: string, { assignment }: Clues): string {
  const title = wordsOf(assignment.id);
  const words = wordsOf(name.replace(/\d{4}([-_.]\d\d){2,}|\(\d+\)/g, ""));
  const rest = words.filter(
    (word) =>
      !WORK_WORDS.has(word) && !title.includes(word) && word !== title.join(""),
  );
  // In "task2" the number is the task's, and in "s2" it is the student's.
  const isAboutWork = rest.length < words.length;
  return rest
    .filter((word) => !(isAboutWork && /^\d\d?$/.test(word)))
    .join(" ");
}

/** Such as "groupA", "Section 002" or "Monday 10am". */
export function namesAGroup(name: string): boolean {
  const words = wordsOf(name);
  const isGroupWord = (word: string): boolean =>
    GROUP_WORDS.has(word) || /^(group|section).$/.test(word);
  return (
    words.some(isGroupWord) &&
    words.every(
      (word) =>
        isGroupWord(word) ||
        isYear(word) ||
        /^(\d{1,3}|[a-z]|[ap]m)$/.test(word),
    )
  );
}

/** Such as "lab", "team" or "cs101", which no person is called. */
export function namesNobody(name: string, clues: Clues): boolean {
  return (
    /\d|^team$/i.test(name) || namesAGroup(name) || personIn(name, clues) === ""
  );
}

export function holdsCode(entries: Entry[]): boolean {
  return entries.some(mayHoldPython);
}

/** The assignment's functions that these files define. Any script may have a main, so that is left out. */
export async function functionsIn(
  entries: Entry[],
  { assignment }: Clues,
): Promise<Set<string>> {
  const found = new Set<string>();
  const readable = (await unpacked(entries)).filter(
    (entry) =>
      mayHoldPython(entry) &&
      entry.size <= LIMITS.sourceBytes &&
      !assignment.givenFiles.includes(nameOf(entry)),
  );
  for (const entry of readable.slice(0, MAX_PYTHON_FILES)) {
    // Why a file cannot be read is reported when it is marked.
    const text = new TextDecoder().decode(
      await entry.read().catch(() => undefined),
    );
    for (const name of functionsDefinedIn(text, assignment)) found.add(name);
  }
  found.delete("main");
  return found;
}

/** How many of these answer the same question. One program in several files counts once. */
export async function countAnswers(
  works: Entry[][],
  clues: Clues,
): Promise<number> {
  const names: string[] = [];
  for (const work of works) names.push(...(await functionsIn(work, clues)));
  return Math.max(
    0,
    ...Map.groupBy(names, (name) => name)
      .values()
      .map(({ length }) => length),
  );
}
