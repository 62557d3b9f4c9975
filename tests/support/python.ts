import { afterAll } from "vitest";
import { loadAssignment, manifestOf } from "#lib/assignments/index.ts";
import { findModule } from "#lib/marking/submissions/module/index.ts";
import { startGuardedPython } from "#lib/runtime/node/guarded-python.ts";
import { submissionsAt } from "../../src/cli/submissions.ts";
import { marksOf, substitutesFor } from "./marks.ts";

export const python = await startGuardedPython();

const opened = [];
afterAll(() => {
  for (const program of opened) program.close();
});

/** A program that lasts until the file's tests end. */
export function programOf(text, source = {}) {
  opened.push(python({ name: "answer.py", text, ...source }, substitutesFor));
  return opened.at(-1);
}

/** What a terminal would show: output, prompts and the answers typed. */
export function transcript({ log = [] }) {
  return log
    .map((entry) =>
      entry.kind === "input"
        ? `${entry.prompt}${entry.answer}\n`
        : (entry.text ?? ""),
    )
    .join("");
}

function marksForSource(id, source, only) {
  const program = python(source, substitutesFor);
  return marksOf(id, program, only).finally(() => program.close());
}

export function marksFor(id, text, only = undefined) {
  const { allowPython2 } = manifestOf(id);
  return marksForSource(id, { name: "answer.py", text, allowPython2 }, only);
}

export async function markFolder(id, folder) {
  const assignment = await loadAssignment(id);
  const marks = [];
  for (const student of await submissionsAt(folder, assignment)) {
    const { source } = await findModule(student.entries, assignment);
    marks.push({ id: student.id, ...(await marksForSource(id, source)) });
  }
  return marks;
}
