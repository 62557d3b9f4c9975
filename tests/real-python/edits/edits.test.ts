/** Edits correct programs at random. A fault that a user would see must cost marks, and nothing else may. */

import { hash } from "node:crypto";
import { appendFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadAssignment } from "#lib/assignments/index.ts";
import { failures } from "../../support/marks.ts";
import { marksFor } from "../../support/python.ts";
import { PYTHON3, runReal } from "../../support/real-python.ts";
import { faultyEdits } from "./faulty.ts";
import { correctPrograms } from "./programs.ts";
import { compiles, USERS } from "./users.ts";

const { EDITS = 12, EDITS_SEED = 1970, EDITS_LOG } = process.env;
const FAULTY = Number(EDITS);
const HARMLESS = Math.ceil(FAULTY / 4);
const timeout = 600_000 + 10_000 * FAULTY;

/** A seeded order in which the kinds take turns. A larger sample starts with the smaller one. */
function shuffled(edits) {
  const mixed = edits
    .map((edit) => ({
      ...edit,
      key: hash(
        "sha1",
        `${EDITS_SEED} ${edit.name} ${edit.kind} ${edit.change}`,
      ),
    }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  return [...Map.groupBy(mixed, ({ kind }) => kind).values()]
    .flatMap((ofAKind) => ofAKind.map((edit, turn) => ({ ...edit, turn })))
    .sort((a, b) => a.turn - b.turn);
}

function harmlessEdits({ text, python }) {
  if (python !== PYTHON3) return [];
  return JSON.parse(
    runReal([python, "harmless.py"], import.meta.dirname, text),
  );
}

const finalFullMarks = ({ score, outOf, needsReview }) =>
  score === outOf && !needsReview;

describe.each(Object.keys(USERS))("%s", async (assignment) => {
  const { functions } = await loadAssignment(assignment);
  const programs = correctPrograms(assignment);
  const complaintAbout = USERS[assignment];
  const sampleOf = (editsOf) =>
    shuffled(
      programs.flatMap((program) =>
        editsOf(program).map((edit) => ({ ...program, ...edit })),
      ),
    );

  function log(edit, marks) {
    const { score, outOf, needsReview } = marks ?? {};
    const lost =
      marks &&
      failures(marks).map(({ name, id, message }) => ({ name, id, message }));
    const entry = { assignment, ...edit, score, outOf, needsReview, lost };
    if (EDITS_LOG) appendFileSync(EDITS_LOG, `${JSON.stringify(entry)}\n`);
  }

  /** The edited function and those that may call it are judged first, as that usually settles it. */
  async function marksAfter({ owner, text }) {
    const near = functions
      .filter(({ name, uses = [] }) => [name, ...uses].includes(owner))
      .map(({ name }) => name);
    const marks = near.length > 0 && (await marksFor(assignment, text, near));
    return marks && marks.score < marks.outOf
      ? marks
      : marksFor(assignment, text);
  }

  test("the user sees nothing wrong with a correct program", () => {
    for (const { name, python, text } of programs)
      expect.soft(complaintAbout(python, text), name).toBe("");
  });

  test("no program that misbehaves gets full marks", { timeout }, async () => {
    const complaints = [];
    for (const sampled of sampleOf(({ text }) => faultyEdits(text))) {
      const edit = { ...sampled, text: sampled.text() };
      if (!compiles(edit.python, edit.text)) continue;
      const complaint = complaintAbout(edit.python, edit.text);
      const marks = complaint ? await marksAfter(edit) : undefined;
      log({ ...edit, complaint }, marks);
      if (marks)
        expect
          .soft(
            finalFullMarks(marks),
            `${edit.name}, ${edit.change}: ${complaint}`,
          )
          .toBe(false);
      if (complaints.push(complaint) === FAULTY) break;
    }
    expect(complaints.some(Boolean)).toBe(true);
  });

  test("a harmless edit changes no mark", { timeout }, async () => {
    const edits = sampleOf(harmlessEdits).slice(0, HARMLESS);
    expect(edits).not.toEqual([]);
    for (const edit of edits) {
      const marks = await marksFor(assignment, edit.text);
      log({ ...edit, harmless: true }, marks);
      expect
        .soft(
          finalFullMarks(marks),
          `${edit.name}, ${edit.kind}: ${failures(marks)[0]?.message}`,
        )
        .toBe(true);
    }
  });
});
