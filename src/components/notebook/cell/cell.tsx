import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CheckList, TextList } from "#lib/marking/reports/checks.ts";
import { LANGUAGE_NAMES, type Language } from "#lib/notebook/blocks.ts";
import { chapterFor, givenFiles } from "#lib/notebook/browser/chapters.ts";
import { readFiles } from "#lib/notebook/browser/files.ts";
import { work as saved } from "#lib/notebook/browser/work.ts";
import {
  cellKey,
  EXAMPLE,
  exampleKeyOf,
  isPractice,
  stubOf,
} from "#lib/notebook/chapter.ts";
import type { Checked } from "#lib/notebook/check.ts";
import { clashesOf } from "#lib/notebook/clashes.ts";
import { changedSince, type Inputs, sameFiles } from "#lib/notebook/inputs.ts";
import { codeOf, myProgram, withCell } from "#lib/notebook/my-program.ts";
import { helpIn } from "#lib/notebook/progress.ts";
import { puzzleOf } from "#lib/notebook/puzzle.ts";
import { cellSummary } from "#lib/notebook/summary.ts";
import { stateOf } from "#lib/notebook/ticks.ts";
import { MAX_TRACE_STEPS } from "#lib/notebook/trace.ts";
import type { Stop } from "#lib/runtime/program.ts";
import type { LineMark } from "../editor/codemirror.ts";
import { Editor } from "../editor/editor.tsx";
import { Clashes } from "../running/clashes.tsx";
import { RunView } from "../running/run-view.tsx";
import { Status } from "../running/status.tsx";
import { useLiveRun } from "../running/use-live-run.ts";
import { useRunner } from "../running/use-runner.ts";
import { FilesPanel } from "../saving/files-panel.tsx";
import { StorageNotice } from "../saving/storage-notice.tsx";
import { useWork } from "../saving/use-work.ts";
import { TransferPanel } from "../saving/work-transfer.tsx";
import { Stepper } from "../stepper/stepper.tsx";
import { Comparison } from "./comparison.tsx";
import type { Exercise } from "./exercises.ts";
import { Ladder } from "./ladder.tsx";
import { type NextLesson, Outcome } from "./outcome.tsx";

interface Props {
  /** The lesson's address, such as "life-board/displayboard". */
  lesson: string;
  language: Language;
  exercise: Exercise;
  /** Without one, the help ends at the hints. */
  solution?: string;
  fileNames: string[];
  next?: NextLesson;
}

export default function Cell({
  lesson,
  language,
  exercise,
  solution,
  fileNames,
  next,
}: Props): JSX.Element {
  const chapter = useMemo(() => chapterFor(lesson.split("/")[0], language), []);
  const { cell: name } = exercise;
  const [key, exampleKey] = [
    cellKey(chapter, name),
    exampleKeyOf(lesson, language),
  ];
  const work = useWork();
  const stub = stubOf(chapter, name);
  const practice = isPractice(chapter, name);
  const code = work?.get(key)?.code ?? stub;
  const original = exercise[language].trimEnd();
  const example = work?.get(exampleKey)?.code ?? original;
  const puzzle = useMemo(
    () => (solution ? puzzleOf(solution, name, language) : undefined),
    [],
  );

  const tasks = useRunner(language);
  const [run, runScript, clearRun] = useLiveRun();
  const [asWritten, setAsWritten] = useState(true);
  const [checked, setChecked] = useState<Checked>();
  /** What the result on show is for. Our solution's is for nothing of the student's. */
  const [inputs, setInputs] = useState<Inputs>();
  const program = myProgram(chapter, work);
  const state = stateOf(program, name, work);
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

  function begin(
    doing: string,
    given: Inputs | undefined,
    task: Parameters<typeof tasks.start>[1],
  ): void {
    tasks.start(doing, task);
    clearRun();
    setChecked(undefined);
    setInputs(given);
  }

  function runExample({
    trace,
    ours,
  }: {
    trace?: number;
    /** Our solution, to run in place of the student's code. */
    ours?: string;
  } = {}): void {
    const mine = myProgram(chapter, saved);
    const given = givenFiles(chapter.id);
    const files = exercise.files ? readFiles(chapter.id) : given;
    const after = saved.get(exampleKey)?.code ?? original;
    setAsWritten(after === original && sameFiles(files, given));
    begin(
      "Running…",
      ours
        ? undefined
        : {
            program: mine,
            example: after,
            files: exercise.files ? files : undefined,
          },
      (runner, signal) =>
        runScript(
          runner,
          signal,
          {
            // Alone among stubs, so that no helper of the student's replaces one of ours.
            program: ours ? withCell(myProgram(chapter), name, ours) : mine,
            cell: name,
            after,
            files,
            draws: exercise.draws,
            trace,
          },
          // The solution must not write into the student's own files.
          exercise.files && !ours,
        ),
    );
  }

  function check(): void {
    const mine = myProgram(chapter, saved);
    begin("Checking…", { program: mine }, async (runner, signal) => {
      const result = await runner.checkMine(mine, signal, name);
      setChecked(result);
      return cellSummary(result, mine);
    });
  }

  const marks = checked?.marks;
  const fault = checked?.faults[0]?.stop;
  const stop: Stop | undefined =
    run?.ran?.stop ??
    fault ??
    marks?.parts[0].checks.find((one) => one.stop)?.stop;
  const isCurrent = inputs !== undefined && !changed;
  const markIn = (region: string): LineMark | undefined =>
    stop?.line &&
    stop.reason !== "enough" &&
    (stop.cell ?? name) === region &&
    isCurrent
      ? { line: stop.line }
      : undefined;
  const [mark, exampleMark] = useMemo(
    () => [markIn(name), markIn(EXAMPLE)],
    [stop, isCurrent],
  );
  const label = `${name} in ${LANGUAGE_NAMES[language]}`;

  return (
    <section
      class="card cell not-content"
      aria-label={`Write ${label}`}
      tabIndex={-1}
      onFocusIn={tasks.warm}
      data-pagefind-ignore
    >
      <Editor
        language={language}
        label={`Your ${label}`}
        code={code}
        mark={mark}
        onChange={(...edit) => saved.edit(key, ...edit)}
        onRun={runExample}
      />
      <p class="hint">Run calls it with this example, which you can change:</p>
      <Editor
        language={language}
        label="The example call"
        code={example}
        mark={exampleMark}
        onChange={(...edit) => saved.edit(exampleKey, ...edit)}
        onRun={runExample}
      />
      <div class="controls">
        <button type="button" class="primary" onClick={() => runExample()}>
          Run
        </button>
        <button type="button" class="primary" onClick={check}>
          Check
        </button>
        <button type="button" onClick={tasks.stop}>
          Stop
        </button>
        <button
          type="button"
          onClick={() => runExample({ trace: MAX_TRACE_STEPS })}
        >
          Step through
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => work?.reset({ [key]: stub, [exampleKey]: original })}
        >
          Reset
        </button>
        <button
          type="button"
          class="quiet"
          disabled={!work?.canUndo(key, exampleKey)}
          onClick={() => work?.undo(key, exampleKey)}
        >
          Undo
        </button>
        <span class="hint keys">
          Shift+Enter runs. Tab indents; Esc, then Tab, leaves the editor.
        </span>
      </div>
      <StorageNotice savedAs={[key, exampleKey]} />
      <Clashes clashes={clashesOf(program, name)} />
      {state === "check again" && (
        <p class="hint">
          This passed, but it relies on another cell that has changed since.
          Check it again to get its tick back.
        </p>
      )}
      <Status tasks={tasks} changed={changed} />
      {run && (
        <RunView run={run}>
          {run.ran?.trace && run.ran.file ? (
            <Stepper
              trace={run.ran.trace}
              file={run.ran.file}
              cut={run.ran.stop?.reason === "enough"}
            />
          ) : (
            !run.ran?.stop &&
            exercise.expected !== undefined && (
              <Comparison
                run={run}
                exercise={exercise}
                asWritten={asWritten}
                outOfDate={Boolean(changed)}
                passed={state === "passed"}
              />
            )
          )}
        </RunView>
      )}
      {marks && (
        <div class="marks">
          <TextList items={marks.notes} kind="notes" />
          <CheckList part={marks.parts[0]} showMarks={!practice} />
          <p class="hint">
            {practice
              ? "This is practice, so it earns no marks."
              : "These are this site's marks, not your course's."}
            {changed && " You have changed the code since."}
          </p>
        </div>
      )}
      <Outcome
        passed={state === "passed"}
        help={helpIn(program, name, work)}
        code={code}
        solution={solution}
        next={next}
      />
      {exercise.files && <FilesPanel chapter={chapter.id} names={fileNames} />}
      <Ladder
        savedAs={key}
        hints={exercise.hints}
        puzzle={puzzle}
        verdictOn={(tried) =>
          inputs &&
          !inputs.example &&
          isCurrent &&
          codeOf(inputs.program, name) === tried
            ? tasks.status
            : undefined
        }
        onCheckPuzzle={(tried) => {
          saved.loadHelp(key, { from: "puzzle", code: tried }, stub);
          check();
        }}
        onStepSolution={
          solution
            ? () => runExample({ trace: MAX_TRACE_STEPS, ours: solution })
            : undefined
        }
        onSolution={
          solution
            ? () =>
                saved.loadHelp(key, { from: "solution", code: solution }, stub)
            : undefined
        }
      />
      <TransferPanel />
    </section>
  );
}
