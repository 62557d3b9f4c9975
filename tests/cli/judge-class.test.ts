import { expect, test, vi } from "vitest";
import { loadAssignment } from "#lib/assignments/index.ts";
import { score } from "#lib/marking/score.ts";
import { startGuardedPython } from "#lib/runtime/node/guarded-python.ts";
import { judgeClass } from "../../src/cli/judge-class.ts";
import { moduleOf, solutionWith } from "../support/code.ts";

const LIFE = await loadAssignment("life-board");
const RIGHT = moduleOf("life-board", "solution");
const guarded = await startGuardedPython({ silentSeconds: 4 });

/** Judges classes, each an object of id to files, into one folder that is kept in memory. */
function judging(assignment = LIFE) {
  const stored = new Map();
  const folder = {
    judgement: (name) => stored.get(name),
    saveJudgement: (name, judgement) => stored.set(name, judgement),
  };
  return async (students) => {
    const python = vi.fn(guarded);
    const start = vi.fn(async () => python);
    const submissions = Object.entries(students).map(([id, files]) => ({
      id,
      entries: Object.entries(files).map(([name, text]) => ({
        path: [name],
        size: text.length,
        read: async () => Buffer.from(text),
      })),
    }));
    const { handIns } = await judgeClass(
      submissions,
      assignment,
      folder,
      start,
    );
    const { judgement, scheme, reusable } = stored.get(handIns[0].judgement);
    return {
      ...score(judgement, scheme),
      reusable,
      starts: start.mock.calls.length,
      tries: python.mock.calls.length,
    };
  };
}

const withBody = (body) => ({
  a: {
    "a.py": solutionWith(
      "life-board",
      `import os, itertools\ndef InitializeBoard(board): ${body}`,
    ),
  },
});

test("each student is judged once, and again when any of their Python changes", async () => {
  const judge = judging();
  const files = { "a.py": RIGHT, "tools.py": "SIZE = 1" };
  await judge({ a: files });
  expect(await judge({ a: files })).toMatchObject({ score: 100, starts: 0 });
  expect(
    await judge({
      a: { ...files, "tools.py": "SIZE = 2" },
      same: files,
    }),
  ).toMatchObject({ starts: 1, tries: 2 });
});

test("running out of clock time is tried again alone, needs review, and is not reused", async () => {
  expect(await judging()(withBody("sum(itertools.count())"))).toMatchObject({
    score: 85,
    needsReview: true,
    tries: 2,
    reusable: false,
  });
});

test("a dead interpreter fails that function only, and is not reused", async () => {
  expect(await judging()(withBody("os.abort()"))).toMatchObject({
    score: 85,
    needsReview: false,
    reusable: false,
  });
});

test("a fault of ours needs review, and is judged again", async () => {
  const doubts = vi.fn(async () => []).mockRejectedValueOnce(new Error("ours"));
  const judge = judging({ ...LIFE, doubts });
  const students = { a: { "a.py": RIGHT } };
  expect(await judge(students)).toMatchObject({ needsReview: true });
  expect(await judge(students)).toMatchObject({ score: 100, tries: 1 });
});
