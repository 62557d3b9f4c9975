/** Joining an exported file to the work in this browser, and taking that back. */

import type { Work } from "./work.ts";
import type { WorkFile } from "./work-file.ts";
import {
  earlierOf,
  isText,
  recordOf,
  type Saved,
  showing,
  type Text,
  textsOf,
} from "./work-record.ts";

/** What each key shows before anyone touches it: a stub, an example or the given files. */
export type Originals = Map<string, string>;

export interface Conflict {
  key: string;
  here: Text;
  inFile: Text;
}

interface Change {
  key: string;
  before: Text;
  after: Text;
}

export interface Imported {
  /** The keys whose text or tick is now the file's. */
  changed: string[];
  /** The keys whose work stayed, though the file has something else. */
  kept: string[];
  /** False if some of it lasts only as long as the page. */
  stored: boolean;
}

export interface Undone {
  restored: string[];
  /** The keys that have changed again since the import, and stay as they are. */
  left: string[];
  stored: boolean;
}

function isWork(key: string, code: string, originals: Originals): boolean {
  return !["", originals.get(key)?.trim()].includes(code.trim());
}

/** Where both sides have work, and it differs. */
export function conflictsOf(
  work: Work,
  file: WorkFile,
  originals: Originals,
): Conflict[] {
  return [...file.cells].flatMap(([key, theirs]) => {
    const mine = work.get(key);
    return mine &&
      mine.code !== theirs.code &&
      [mine, theirs].every(({ code }) => isWork(key, code, originals))
      ? [{ key, here: showing(mine), inFile: showing(theirs) }]
      : [];
  });
}

/** A conflict keeps this browser's text unless its key is in `chosen`. Every text of both sides stays for Undo. */
export function importWork(
  work: Work,
  file: WorkFile,
  originals: Originals,
  chosen: ReadonlySet<string> = new Set(),
): Imported {
  const order = work.nextOrder([...file.cells.keys()]);
  const records = new Map<string, Saved>();
  const changes: Change[] = [];
  const kept: string[] = [];

  for (const [key, theirs] of file.cells) {
    const mine = work.get(key);
    const before = mine
      ? showing(mine)
      : { code: originals.get(key) ?? "", loaded: true };
    const hasWork = isWork(key, before.code, originals);
    const differs = before.code !== theirs.code;
    const takes =
      differs &&
      isWork(key, theirs.code, originals) &&
      (!hasWork || chosen.has(key));
    const texts = takes
      ? [
          ...earlierOf(theirs),
          ...earlierOf(mine),
          ...(mine ? [{ ...before, order }] : []),
          showing(theirs),
        ]
      : [...textsOf(theirs), ...earlierOf(mine), before];
    const record = recordOf(texts, mine ? mine.changedAt : 0);
    const after = showing(record);
    records.set(key, record);
    if (takes || (after.passed && !before.passed))
      changes.push({ key, before, after });
    if (differs && hasWork && !takes) kept.push(key);
  }

  // The way back is stored first, while there is most room.
  const noted =
    changes.length === 0 ||
    work.setNote("last-import", { at: Date.now(), changes });
  for (const [key, record] of records) work.put(key, record);
  return {
    changed: changes.map(({ key }) => key),
    kept,
    stored: noted && ![...records.keys()].some((key) => work.problem(key)),
  };
}

function isChange(value: unknown): value is Change {
  const { key, before, after } = Object(value);
  return typeof key === "string" && isText(before) && isText(after);
}

function isInPlace(work: Work, { key, before, after }: Change): boolean {
  const now = work.get(key);
  return (
    now?.code === after.code &&
    (now.code !== before.code || now.passed !== before.passed)
  );
}

/** The last import that changed anything, while any of it is left to undo. */
export function lastImport(
  work: Work,
): { at: number; changes: Change[] } | undefined {
  const { at, changes } = Object(work.note("last-import"));
  return typeof at === "number" &&
    Array.isArray(changes) &&
    changes.every(isChange) &&
    changes.some((change) => isInPlace(work, change))
    ? { at, changes }
    : undefined;
}

/** Puts back each text and tick. What was imported goes to the back of the line for Undo. */
export function undoImport(work: Work): Undone {
  const restored: string[] = [];
  const left: string[] = [];
  for (const change of lastImport(work)?.changes ?? []) {
    const { key, before } = change;
    const now = work.get(key);
    if (!now) continue;
    if (isInPlace(work, change)) {
      const texts = [showing(now), ...earlierOf(now)];
      const others = texts.filter(({ code }) => code !== before.code);
      const { loaded } =
        texts.find(({ code }) => code === before.code) ?? before;
      work.put(
        key,
        recordOf([...others, { ...before, loaded }], now.changedAt),
      );
      restored.push(key);
    } else if (now.code !== before.code) left.push(key);
  }
  const stored = !restored.some((key) => work.problem(key));
  // Otherwise a reload brings the import back, and with it the need for this note.
  if (stored) work.setNote("last-import", undefined);
  return { restored, left, stored };
}
