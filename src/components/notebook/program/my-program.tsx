import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { lessonPath } from "#lib/lesson-path.ts";
import {
  PartView,
  TextList,
  WholeProgram,
} from "#lib/marking/reports/checks.ts";
import type { Marks } from "#lib/marking/score.ts";
import type { Language } from "#lib/notebook/blocks.ts";
import { cellKey, chapterFor } from "#lib/notebook/browser/chapters.ts";
import { readFiles } from "#lib/notebook/browser/files.ts";
import { myRegions } from "#lib/notebook/browser/my-regions.ts";
import { assemble } from "#lib/notebook/chapter.ts";
import { siteUrl } from "#lib/site-url.ts";
import { download } from "../../ui/download.ts";
import { PickFile } from "../../ui/open-file.tsx";
import { RunView } from "../running/run-view.tsx";
import { Status } from "../running/status.tsx";
import { useLiveRun } from "../running/use-live-run.ts";
import { type Runner, useRunner } from "../running/use-runner.ts";
import { FilesPanel } from "../saving/files-panel.tsx";
import { useWork } from "../saving/use-work.ts";

interface Props {
  id: string;
  language: Language;
  driver: string;
  fileNames: string[];
}

export default function MyProgram({
  id,
  language,
  driver,
  fileNames,
}: Props): JSX.Element {
  const chapter = useMemo(() => chapterFor(id, language), []);
  const work = useWork();
  const tasks = useRunner(language);
  const [run, runScript, clearRun] = useLiveRun();
  const [marks, setMarks] = useState<Marks>();

  function begin(...task: Parameters<typeof tasks.start>): void {
    tasks.start(...task);
    clearRun();
    setMarks(undefined);
  }

  function mark(
    what: string,
    marksOf: (runner: Runner, signal: AbortSignal) => Promise<Marks>,
    using?: Language,
  ): void {
    begin(
      `Marking ${what}…`,
      async (runner, signal) => {
        const result = await marksOf(runner, signal);
        setMarks(result);
        const total = `${result.score} out of ${result.outOf} for ${what}`;
        return result.wholeProgram?.status === "fail"
          ? `The program does not run. Tried one at a time, the functions earn ${total}.`
          : `${total}.`;
      },
      using,
    );
  }

  function state(name: string): string {
    const saved = work?.get(cellKey(chapter, name));
    if (saved?.passed) return "✓ passed";
    return saved?.code.trim() && saved.code !== chapter.stubs[name]
      ? "started"
      : "not started";
  }

  return (
    <section
      class="card my-program not-content"
      aria-label="Your program"
      onFocusIn={tasks.warm}
      data-pagefind-ignore
    >
      <ul class="cell-list">
        {Object.keys(chapter.stubs).map((name) => (
          <li key={name}>
            <a href={siteUrl(`${lessonPath(id, name)}#write-it-yourself`)}>
              {name}
            </a>{" "}
            <span class="hint">{state(name)}</span>
          </li>
        ))}
      </ul>
      <div class="controls">
        <button
          type="button"
          class="primary"
          onClick={() =>
            begin("Running…", (runner, signal) =>
              runScript(
                runner,
                signal,
                { chapter, after: driver, files: readFiles(id) },
                true,
              ),
            )
          }
        >
          Run
        </button>
        <button
          type="button"
          class="primary"
          onClick={() =>
            mark("your cells", (runner, signal) =>
              runner.markMine(chapter, signal),
            )
          }
        >
          Check
        </button>
        <button type="button" onClick={tasks.stop}>
          Stop
        </button>
        <button
          type="button"
          onClick={() =>
            download(
              chapter.fileName,
              assemble(chapter, myRegions(chapter)).source.text,
            )
          }
        >
          Download {chapter.fileName}
        </button>
        <PickFile
          label="Check a .py file"
          accept=".py,.txt,.ipynb"
          onFile={(file) =>
            mark(
              file.name,
              (runner, signal) => runner.markFile(id, file, signal),
              "python",
            )
          }
        />
      </div>
      {language === "typescript" && (
        <p class="hint">
          The assignment is handed in as Python, so the file to hand in is under
          the Python tab.
        </p>
      )}
      <Status tasks={tasks} />
      {run && <RunView run={run} />}
      {marks && (
        <div class="marks">
          <p class="hint">These are this site's marks, not your course's.</p>
          <TextList items={marks.reviewReasons} kind="review-reasons" />
          <TextList items={marks.notes} kind="notes" />
          <WholeProgram verdict={marks.wholeProgram} />
          {marks.parts.map((part) => (
            <PartView
              key={part.name}
              part={part}
              lessonUrl={siteUrl(lessonPath(id, part.name))}
              heading="h3"
            />
          ))}
        </div>
      )}
      {fileNames.length > 0 && <FilesPanel chapter={id} names={fileNames} />}
    </section>
  );
}
