import { afterAll } from "vitest";
import { assess } from "#lib/checks/assess.ts";
import { checksFor, substitutesFor } from "#lib/checks/index.ts";
import { startGuardedPython } from "#lib/runtime/node/guarded-python.ts";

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

export async function marksFor(assignment, text, only = undefined) {
  const checks = checksFor(assignment);
  const program = python(
    { name: "answer.py", text, allowPython2: checks.allowPython2 },
    substitutesFor,
  );
  return assess(checks, program, only).finally(() => program.close());
}

export function failures({ parts }) {
  return parts.flatMap(({ name, checks }) =>
    checks
      .filter(
        ({ status, blocked }) =>
          (status === "fail" || status === "review") && !blocked,
      )
      .map((check) => ({ name, ...check })),
  );
}
