/** Random use of saved work, in two tabs of one browser and in a second browser, against a plain model. */

import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Work } from "#lib/notebook/work.ts";
import { exportWork, readWorkFile } from "#lib/notebook/work-file.ts";
import {
  conflictsOf,
  importWork,
  undoImport,
} from "#lib/notebook/work-import.ts";
import { MAX_LOADED } from "#lib/notebook/work-record.ts";
import { storageOf } from "../../support/storage.ts";

const ORIGINALS = { code: "stub", example: "call" };
const KEYS = Object.keys(ORIGINALS);
const originals = new Map(Object.entries(ORIGINALS));

const codeIn = (work, key) => work.get(key)?.code ?? ORIGINALS[key];
const faceOf = (work, key) => ({
  code: codeIn(work, key),
  passed: Boolean(work.get(key)?.passed),
});
const isTyped = (text) => text.startsWith("typed");

/** The model of a browser is only `owed`: the typed texts that the student has not typed over. */
function newBrowser(Kind) {
  const { storage, methods } = storageOf();
  const open = () => new Kind(() => storage);
  return {
    methods,
    open,
    tabs: [open(), open()],
    owed: { code: new Set(), example: new Set() },
  };
}

function type(world, { work, browser, key, stale }) {
  const before = stale ? "what the tab last saw" : codeIn(work, key);
  const text = `typed ${world.count++}`;
  work.edit(key, text, before);
  browser.owed[key].delete(before);
  browser.owed[key].add(text);
  expect(faceOf(work, key)).toEqual({ code: text, passed: false });
}

const STEPS = {
  type,
  load(_, { work, key, pick }) {
    work.replace(key, ["solution", "mistake"][pick % 2], ORIGINALS[key]);
  },
  reset(_, { work }) {
    work.reset(ORIGINALS);
    expect(KEYS.map((key) => codeIn(work, key))).toEqual(["stub", "call"]);
  },
  resetThenUndo(_, { work }) {
    const before = KEYS.map((key) => faceOf(work, key));
    if (KEYS.every((key) => codeIn(work, key) === ORIGINALS[key])) return;
    work.reset(ORIGINALS);
    work.undo(...KEYS);
    expect(KEYS.map((key) => faceOf(work, key))).toEqual(before);
  },
  undo: (_, { work }) => work.undo(...KEYS),
  passTheCap(world, step) {
    for (let n = 0; n <= MAX_LOADED; n++) {
      if (step.pick % 2) type(world, { ...step, stale: false });
      step.work.replace(step.key, `written ${world.count++}`);
    }
  },
  startCheck(world, { work }) {
    world.checking = codeIn(work, "code");
  },
  // The code may have changed while it was being checked.
  finishCheck(world, { work, stale }) {
    const code = stale ? world.checking : codeIn(work, "code");
    if (code === "stub") return;
    world.earned.add(code);
    work.recordMarks("code", code, true, `with ${code}`);
  },
  export(world, { work, browser }) {
    world.files.push({
      text: exportWork(work),
      owed: structuredClone(browser.owed),
    });
  },
  import(world, { work, browser, pick, chosen, stale }) {
    const exported = world.files[pick % world.files.length];
    if (!exported) return;
    const file = readWorkFile(exported.text);
    const before = KEYS.map((key) => faceOf(work, key));
    const asked = conflictsOf(work, file, originals).map(({ key }) => key);
    const { changed } = importWork(work, file, originals, new Set(chosen));
    for (const [index, key] of KEYS.entries()) {
      const mine = before[index].code;
      const theirs = file.cells.get(key)?.code ?? ORIGINALS[key];
      const conflict = new Set([mine, theirs, ORIGINALS[key]]).size === 3;
      const takes = conflict ? chosen.includes(key) : mine === ORIGINALS[key];
      const now = faceOf(work, key);
      expect(asked.includes(key)).toBe(conflict);
      expect(now.code).toBe(takes ? theirs : mine);
      expect(changed.includes(key)).toBe(
        now.code !== mine || now.passed !== before[index].passed,
      );
      for (const text of exported.owed[key]) browser.owed[key].add(text);
    }
    if (stale && changed.length > 0) {
      undoImport(pick % 2 ? work : browser.open());
      expect(KEYS.map((key) => faceOf(work, key))).toEqual(before);
    }
  },
  undoImport: (_, { work }) => undoImport(work),
  reload(_, { browser, tab }) {
    browser.tabs[tab] = browser.open();
  },
  // One tab types while storage is full, the other saves once there is room, and then the first does.
  typeWhileFull(world, step) {
    const { browser, tab, key } = step;
    const other = browser.tabs[1 - tab];
    browser.methods.full = true;
    type(world, { ...step, stale: true });
    browser.methods.full = false;
    type(world, { ...step, work: other, stale: true });
    other.replace(key, "solution");
    type(world, { ...step, stale: true });
  },
};

function expectHonestTicks(world, work) {
  for (const key of KEYS) {
    const { code, passed, passedWith } = work.get(key) ?? {};
    if (
      passed &&
      !(
        key === "code" &&
        world.earned.has(code) &&
        passedWith === `with ${code}`
      )
    )
      throw new Error(`False tick on ${code}`);
  }
}

/** Only by pressing Undo, as a student would, after a reload. */
function expectAllInReach(world, { open, owed }) {
  const work = open();
  const seen = new Set();
  const presses = KEYS.flatMap((key) => work.get(key)?.earlier ?? []).length;
  for (let n = 0; n <= presses; n++) {
    for (const key of KEYS) seen.add(`${key}: ${codeIn(work, key)}`);
    expectHonestTicks(world, work);
    work.undo(...KEYS);
  }
  for (const key of KEYS) {
    const lost = [...owed[key]].find(
      (text) => isTyped(text) && !seen.has(`${key}: ${text}`),
    );
    if (lost) throw new Error(`Out of reach: ${lost}`);
  }
}

const RARE = ["passTheCap"];
const steps = fc.array(
  fc.record({
    name: fc.oneof(
      ...Object.keys(STEPS).map((name) => ({
        arbitrary: fc.constant(name),
        weight: RARE.includes(name) ? 1 : 6,
      })),
      { arbitrary: fc.constantFrom("type", "import"), weight: 18 },
    ),
    where: fc.nat(1),
    tab: fc.nat(1),
    key: fc.constantFrom(...KEYS),
    chosen: fc.subarray(KEYS),
    pick: fc.nat(9),
    stale: fc.boolean(),
    clock: fc.constantFrom(0, 1000, -1000),
  }),
  { maxLength: 40, size: "max" },
);

function holdsFor(Kind) {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(vi.useRealTimers);
  return fc.property(steps, (list) => {
    vi.setSystemTime(1e12);
    const browsers = [newBrowser(Kind), newBrowser(Kind)];
    const world = { count: 0, earned: new Set(), files: [], checking: "stub" };
    for (const step of list) {
      const browser = browsers[step.where];
      vi.setSystemTime(Date.now() + step.clock);
      STEPS[step.name](world, {
        ...step,
        browser,
        work: browser.tabs[step.tab],
      });
      for (const work of browser.tabs) expectHonestTicks(world, work);
    }
    for (const browser of browsers) expectAllInReach(world, browser);
  });
}

test("nothing typed is ever out of reach, and a tick is only on the code that earned it", async () => {
  await fc.assert(holdsFor(Work), { numRuns: 400 });
});

class CapsTypedWork extends Work {
  put(key, saved) {
    super.put(key, {
      ...saved,
      earlier: saved.earlier.slice(-MAX_LOADED),
      details: saved.details.slice(-MAX_LOADED),
    });
  }
}
class IgnoresOtherTabs extends Work {
  edit(key, code) {
    super.edit(key, code, this.get(key)?.code ?? code);
  }
}
class NeverUndoesExamples extends Work {
  undo() {
    super.undo("code");
  }
}
class TicksWhateverShows extends Work {
  recordMarks(key, _, ...tick) {
    super.recordMarks(key, this.get(key)?.code ?? "", ...tick);
  }
}

test.each([
  [CapsTypedWork, /Out of reach/],
  [IgnoresOtherTabs, /Out of reach/],
  [NeverUndoesExamples, /Out of reach|to deeply equal/],
  [TicksWhateverShows, /False tick/],
])("the model catches %o", async (Kind, fault) => {
  await expect(
    fc.assert(holdsFor(Kind), { numRuns: 5000, endOnFailure: true }),
  ).rejects.toMatchObject({ cause: { message: expect.stringMatching(fault) } });
});
