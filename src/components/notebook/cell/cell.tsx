import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CheckList, TextList } from "#lib/marking/reports/checks.ts";
import type { Marks } from "#lib/marking/score.ts";
import { LANGUAGE_NAMES, type Language } from "#lib/notebook/blocks.ts";
import {
  cellKey,
  chapterFor,
  givenFiles,
} from "#lib/notebook/browser/chapters.ts";
import { readFiles, sameFiles } from "#lib/notebook/browser/files.ts";
import { work as saved } from "#lib/notebook/browser/work.ts";
import { MAX_TRACE_STEPS } from "#lib/notebook/trace.ts";
import type { Stop } from "#lib/runtime/program.ts";
import type { LineMark } from "../editor/codemirror.ts";
import { Editor } from "../editor/editor.tsx";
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
import { Hints } from "./hints.tsx";

interface Props {
  /** The lesson's address, such as "life-board/displayboard". */
  lesson: string;
  language: Language;
  exercise: Exercise;
  solution: string;
  fileNames: string[];
}

export default function Cell({
  lesson,
  language,
  exercise,
  solution,
  fileNames,
}: Props): JSX.Element {
  const chapter = useMemo(() => chapterFor(lesson.split("/")[0], language), []);
  const { cell: name } = exercise;
  const [key, exampleKey] = [
    cellKey(chapter, name),
    `${lesson}/${language}/example`,
  ];
  const work = useWork();
  const stub = chapter.stubs[name];
  const code = work?.get(key)?.code ?? stub;
  const original = exercise[language].trimEnd();
  const example = work?.get(exampleKey)?.code ?? original;

  const tasks = useRunner(language);
  const [run, runScript, clearRun] = useLiveRun();
  const [asWritten, setAsWritten] = useState(true);
  const [marks, setMarks] = useState<Marks>();
  const [judgedCode, setJudgedCode] = useState("");

  function begin(
    doing: string,
    task: Parameters<typeof tasks.start>[1],
    judged?: string,
  ): void {
    tasks.start(doing, task);
    clearRun();
    setMarks(undefined);
    setJudgedCode(judged ?? saved.get(key)?.code ?? stub);
  }

  function runExample(options: { trace?: number; code?: string } = {}): void {
    const given = givenFiles(chapter.id);
    const files = exercise.files ? readFiles(chapter.id) : given;
    const after = saved.get(exampleKey)?.code ?? original;
    setAsWritten(after === original && sameFiles(files, given));
    begin(
      "Running…",
      (runner, signal) =>
        runScript(
          runner,
          signal,
          {
            chapter,
            cell: name,
            after,
            files,
            draws: exercise.draws,
            ...options,
          },
          // The solution must not write into the student's own files.
          exercise.files && !options.code,
        ),
      options.code,
    );
  }

  function check(): void {
    begin("Checking…", async (runner, signal) => {
      const result = await runner.markMine(chapter, signal, name);
      setMarks(result);
      const first = result.parts[0].checks.find(
        ({ status }) => status === "fail" || status === "review",
      );
      return `${result.score} out of ${result.outOf}. ${first ? first.message : "Full marks."}`;
    });
  }

  const stop: Stop | undefined =
    run?.ran?.stop ?? marks?.parts[0].checks.find((one) => one.stop)?.stop;
  const markIn = (cell?: string): LineMark | undefined =>
    stop?.line &&
    stop.reason !== "enough" &&
    stop.cell === cell &&
    judgedCode === code
      ? { line: stop.line }
      : undefined;
  const [mark, exampleMark] = useMemo(
    () => [markIn(), markIn("the example")],
    [stop, judgedCode === code],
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
        {language === "python" && (
          <button
            type="button"
            onClick={() => runExample({ trace: MAX_TRACE_STEPS })}
          >
            Step through
          </button>
        )}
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
      <Status tasks={tasks} />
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
              <Comparison run={run} exercise={exercise} asWritten={asWritten} />
            )
          )}
        </RunView>
      )}
      {marks && (
        <div class="marks">
          <TextList items={marks.notes} kind="notes" />
          <CheckList part={marks.parts[0]} />
          <p class="hint">
            These are this site's marks, not your course's.
            {judgedCode !== code && " You have changed the code since."}
          </p>
        </div>
      )}
      {exercise.files && <FilesPanel chapter={chapter.id} names={fileNames} />}
      <Hints
        hints={exercise.hints}
        onStepSolution={
          language === "python"
            ? () => runExample({ trace: MAX_TRACE_STEPS, code: solution })
            : undefined
        }
        onSolution={() => work?.replace(key, solution, stub)}
      />
      <TransferPanel />
    </section>
  );
}
