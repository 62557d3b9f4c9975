import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { LANGUAGE_NAMES } from "#lib/notebook/blocks.ts";
import type { LiveRun } from "#lib/notebook/live-run.ts";
import type { Snippet } from "#lib/notebook/snippet.ts";
import { Editor } from "../editor/editor.tsx";
import { RunView } from "../running/run-view.tsx";
import { Status } from "../running/status.tsx";
import { onceAFrame } from "../running/use-live-run.ts";
import { useRunner } from "../running/use-runner.ts";
import { useDraft } from "./use-draft.ts";

/** A line or two to edit and run in place. */
export default function SnippetCell({
  language,
  code: original,
  files,
}: Snippet): JSX.Element {
  const [code, edit] = useDraft(language, original);
  const tasks = useRunner(language);
  const [run, setRun] = useState<LiveRun>();
  /** The code that the result on show is for. */
  const [tried, setTried] = useState<string>();
  const runButton = useRef<HTMLButtonElement>(null);

  function start(): void {
    tasks.start("Running…", (runner, signal) =>
      runner.trySnippet({ language, code, files }, signal, onceAFrame(setRun)),
    );
    setRun(undefined);
    setTried(code);
  }

  function reset(): void {
    if (tasks.busy) tasks.stop();
    edit(original);
    setTried(undefined);
    // The button that was pressed is about to go.
    runButton.current?.focus();
  }

  const shown = tried === undefined ? undefined : run;
  const { value, stop, files: filesAfter } = shown?.ran ?? {};
  const stale = tried !== undefined && tried !== code;
  const mark = useMemo(
    () =>
      stop?.line && !stale
        ? { line: stop.cause?.line ?? stop.line }
        : undefined,
    [stop, stale],
  );
  const finished = shown?.ran && !stop;
  const hasResult = shown?.text || shown?.frame || value;
  // A result speaks for itself, so then the status is only for a screen reader.
  const quiet = tried === undefined || (finished && hasResult && !stale);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is not a form
    <div
      class="card snippet"
      role="group"
      aria-label="Try it"
      onInput={tasks.warm}
    >
      <div class="snippet-code">
        <Editor
          small
          language={language}
          label={`${LANGUAGE_NAMES[language]} to try`}
          code={code}
          mark={mark}
          onChange={edit}
          onRun={start}
        />
        <div class="snippet-buttons">
          <button
            ref={runButton}
            type="button"
            class="primary"
            title={tasks.busy ? undefined : "Or press Shift+Enter in the code"}
            onClick={tasks.busy ? tasks.stop : start}
          >
            {tasks.busy ? "Stop" : "Run"}
          </button>
          {code !== original && (
            <button type="button" class="quiet" onClick={reset}>
              Reset
            </button>
          )}
        </div>
      </div>
      {shown && <RunView run={shown} />}
      <output class="snippet-value" aria-label="Its value">
        {value as string | undefined}
      </output>
      {Object.entries(filesAfter ?? files ?? {}).map(([name, text]) => (
        <figure key={name} class="snippet-file">
          <figcaption>
            The file {name}
            {files?.[name] !== text && ", after the run"}
            {text === "" && ", which is empty"}
          </figcaption>
          {text !== "" && <pre class="snippet-text">{text}</pre>}
        </figure>
      ))}
      <div class={quiet ? "sr-only" : stop && "failed"}>
        <Status
          tasks={
            tried === undefined
              ? { ...tasks, status: "", retry: undefined }
              : tasks
          }
          changed={stale ? "the code" : undefined}
        />
      </div>
    </div>
  );
}
