import { useEffect, useState } from "preact/hooks";
import { givenFiles } from "#lib/notebook/browser/chapters.ts";
import { readFiles } from "#lib/notebook/browser/files.ts";
import { work as saved } from "#lib/notebook/browser/work.ts";
import { changedSince, type Inputs, sameFiles } from "#lib/notebook/inputs.ts";
import type { LiveRun } from "#lib/notebook/live-run.ts";
import {
  type MyProgram,
  myProgram,
  withCell,
} from "#lib/notebook/my-program.ts";
import { cellSummary } from "#lib/notebook/summary.ts";
import { type Checks, useChecked } from "../running/use-checked.ts";
import { useLiveRun } from "../running/use-live-run.ts";
import { type Tasks, useRunner } from "../running/use-runner.ts";
import type { Exercise } from "./exercises.ts";

interface Given {
  program: MyProgram;
  exercise: Exercise;
  /** The example call as it is now, and where it is saved. */
  example: string;
  exampleKey: string;
}

interface RunOptions {
  trace?: number;
  /** Our solution, to run in place of the student's code. */
  ours?: string;
}

export interface CellTasks extends Pick<Checks, "checked" | "search"> {
  tasks: Tasks;
  run?: LiveRun;
  /** The run had the example and files that the expected output was written for. */
  asWritten: boolean;
  /** What the result on show is for. Our solution's is for nothing of the student's. */
  inputs?: Inputs;
  /** What has changed since then, if anything has. */
  changed?: string;
  /** The last Check failed, and the code is still the same or has been edited. */
  failed?: "as it is" | "before an edit";
  runExample(options?: RunOptions): void;
  check(): void;
}

/** Running and checking a cell, and what came of the last of those. */
export function useCellTasks({
  program,
  exercise,
  example,
  exampleKey,
}: Given): CellTasks {
  const { chapter } = program;
  const { cell: name } = exercise;
  const tasks = useRunner(chapter.language);
  const checks = useChecked();
  const [run, runScript, clearRun] = useLiveRun();
  const [asWritten, setAsWritten] = useState(true);
  const [inputs, setInputs] = useState<Inputs>();
  const [failing, setFailing] = useState<MyProgram>();
  const changed =
    inputs &&
    changedSince(
      // What a run wrote into the files is part of its result.
      {
        ...inputs,
        files: inputs.files && run?.ran && (run.ran.files ?? inputs.files),
      },
      { program, example, files: readFiles(chapter.id) },
    );
  useEffect(() => {
    if (changed) checks.giveUp();
  }, [changed, checks.search]);

  function begin(
    doing: string,
    given: Inputs | undefined,
    task: Parameters<Tasks["start"]>[1],
  ): void {
    checks.clear();
    tasks.start(doing, task);
    clearRun();
    setInputs(given);
  }

  function runExample({ trace, ours }: RunOptions = {}): void {
    const mine = myProgram(chapter, saved);
    const given = givenFiles(chapter.id);
    const files = exercise.files ? readFiles(chapter.id) : given;
    const original = exercise[chapter.language].trimEnd();
    const after = saved.get(exampleKey)?.code ?? original;
    setAsWritten(after === original && sameFiles(files, given));
    const script = {
      // Alone among stubs, so that no helper of the student's replaces one of ours.
      program: ours ? withCell(myProgram(chapter), name, ours) : mine,
      cell: name,
      after,
      files,
      draws: exercise.draws,
      trace,
    };
    begin(
      "Running…",
      ours
        ? undefined
        : {
            program: mine,
            example: after,
            files: exercise.files ? files : undefined,
          },
      // The solution must not write into the student's own files.
      (runner, signal) =>
        runScript(runner, signal, script, exercise.files && !ours),
    );
  }

  function check(): void {
    const mine = myProgram(chapter, saved);
    begin("Checking…", { program: mine }, async (runner, signal) => {
      const result = await runner.checkMine(mine, signal, name);
      const fails = result.marks.parts[0].checks.some(({ replay }) => replay);
      setFailing(fails ? mine : undefined);
      checks.show(result, signal);
      return cellSummary(result, mine);
    });
  }

  return {
    tasks,
    run,
    checked: checks.checked,
    search: checks.search,
    asWritten,
    inputs,
    changed,
    failed:
      failing &&
      (changedSince({ program: failing }, { program })
        ? "before an edit"
        : "as it is"),
    runExample,
    check,
  };
}
