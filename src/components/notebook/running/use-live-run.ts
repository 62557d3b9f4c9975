import { useState } from "preact/hooks";
import { plain } from "#lib/judge/values.ts";
import { type Files, replaceFiles } from "#lib/notebook/browser/files.ts";
import type { Ran } from "#lib/notebook/browser/runner.ts";
import type { Watcher } from "#lib/runtime/browser/workers.ts";
import type { Frame } from "#lib/runtime/program.ts";
import type { Runner } from "./use-runner.ts";

export interface LiveRun {
  /** All that a terminal would show, typed answers included. */
  text: string;
  typed: string[];
  frame?: Frame;
  /** Present while the program waits for a line. */
  onAnswer?(line: string): void;
  /** Present once it has ended by itself. */
  ran?: Ran;
  explanation?: string;
}

type Script = Parameters<Runner["runScript"]>[0];
type Start = (
  runner: Runner,
  signal: AbortSignal,
  script: Script,
  keepFiles: boolean,
) => Promise<string>;

/** The state of a program as it runs, and the task that runs it. */
export function useLiveRun(): [LiveRun | undefined, Start, clear: () => void] {
  const [shown, setShown] = useState<LiveRun>();

  const start: Start = async (runner, signal, script, keepFiles) => {
    const run: LiveRun = { text: "", typed: [] };
    let pending = 0;
    const showNow = (): void => {
      cancelAnimationFrame(pending);
      pending = 0;
      setShown({ ...run });
    };
    let written: Files | undefined;
    // Not at every write, so that one Undo brings back the files from before a loop of them.
    const keep = (files = written): void => {
      written = undefined;
      if (files && keepFiles) replaceFiles(script.chapter.id, files);
    };

    const watcher: Watcher = {
      show(entry) {
        if (entry.kind === "output") run.text += plain(entry.text);
        if (entry.kind === "frame") run.frame = entry;
        if (entry.kind === "input") {
          run.text += plain(entry.prompt);
          keep();
        }
        if (entry.kind === "files") written = entry.files;
        // A flood of prints is drawn once a frame.
        pending ||= requestAnimationFrame(showNow);
      },
      input: () =>
        new Promise((resolve) => {
          run.onAnswer = (line) => {
            Object.assign(run, {
              text: `${run.text}${line}\n`,
              typed: [...run.typed, line],
              onAnswer: undefined,
            });
            showNow();
            resolve(line);
          };
          showNow();
        }),
    };
    const onStop = (): void => {
      run.onAnswer = undefined;
      keep();
      showNow();
    };
    signal.addEventListener("abort", onStop);
    showNow();

    run.ran = await runner
      .runScript(script, signal, watcher)
      .finally(() => signal.removeEventListener("abort", onStop));
    run.onAnswer = undefined;
    keep(run.ran.files);
    const { stop } = run.ran;
    // A trace that reaches its limit has done its job.
    run.explanation =
      stop && stop.reason !== "enough" ? runner.explainStop(stop) : undefined;
    showNow();
    return run.explanation
      ? `It did not finish. ${run.explanation}`
      : "Finished.";
  };
  return [shown, start, () => setShown(undefined)];
}
