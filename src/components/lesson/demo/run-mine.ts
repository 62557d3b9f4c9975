/** The student's own cell, as a run for the sketch. It is loaded only when they ask for that. */

import { recordingOf } from "#lib/demo/moments.ts";
import { jobOf } from "#lib/demo/record.ts";
import { placedBlocks } from "#lib/demo/statements.ts";
import { firstLineOf } from "#lib/demo/version.ts";
import type { Language } from "#lib/notebook/blocks.ts";
import { chapterFor } from "#lib/notebook/browser/chapters.ts";
import { work } from "#lib/notebook/browser/work.ts";
import {
  codeOf,
  isWritten,
  type MyProgram,
  myProgram,
  programFor,
} from "#lib/notebook/my-program.ts";
import { highlighted } from "../../notebook/editor/highlight.ts";
import type { Runner } from "../../notebook/running/use-runner.ts";
import type { Input } from "../inputs.ts";
import type { Demo } from "./demo.ts";
import { outcomeOf, type Run } from "./run.ts";

export function isWrittenBy(
  chapter: string,
  name: string,
  language: Language,
): boolean {
  return isWritten(myProgram(chapterFor(chapter, language), work), name);
}

/** From a line of the file to that of the cell. The file keeps one copy of a helper that two cells have. */
function linesInCell(
  program: MyProgram,
  cell: string,
): (line: number) => number {
  const blocksIn = (name: string): ReturnType<typeof placedBlocks> =>
    placedBlocks(codeOf(program, name), program.chapter.language);
  const own = blocksIn(cell);
  const lines = program.file.origins.map(([from, line]) => {
    if (from === cell) return line;
    const block = blocksIn(from).findLast(({ first }) => first <= line);
    const copy = own.find(({ text }) => text.trim() === block?.text.trim());
    return block && copy ? line - block.first + copy.first : 0;
  });
  return (line) => lines[line - 1] ?? 0;
}

export async function runMine(
  runner: Runner,
  chapter: string,
  demo: Demo,
  input: Input,
  language: Language,
  signal: AbortSignal,
): Promise<Run> {
  const call = demo.call(input);
  const program = myProgram(chapterFor(chapter, language), work);
  const others = Object.keys(program.chapter.stubs).filter(
    (name) => name !== call.name,
  );
  const job = jobOf({
    ...call,
    stepOver: [...others, ...(call.stepOver ?? [])],
  });
  const result = await runner.callMine(
    program,
    { ...job.calls[0], name: call.name },
    signal,
    job,
  );
  const text = codeOf(program, call.name).trimEnd();
  const recording = recordingOf(call, result, {
    firstLine: firstLineOf(call.name, text),
    lineOf: linesInCell(programFor(program, call.name), call.name),
  });
  return {
    ...recording,
    input,
    language,
    code: { text, lines: await highlighted(text, language) },
    outcome: outcomeOf(demo, recording, (stop) =>
      runner.explainInPage(stop, language),
    ),
  };
}
