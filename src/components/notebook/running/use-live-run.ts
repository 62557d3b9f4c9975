import { useState } from "preact/hooks";
import { replaceFiles } from "#lib/notebook/browser/files.ts";
import type { LiveRun, Viewer } from "#lib/notebook/live-run.ts";
import type { Script } from "#lib/notebook/run.ts";
import type { Runner } from "./use-runner.ts";

type Start = (
  runner: Runner,
  signal: AbortSignal,
  script: Script,
  keepFiles: boolean,
) => Promise<string>;

/** A flood of prints is drawn once a frame. */
export function onceAFrame(setShown: (run: LiveRun) => void): Viewer["show"] {
  let pending = 0;
  return function show(run: LiveRun, soon?: boolean): void {
    if (soon) {
      pending ||= requestAnimationFrame(() => show(run));
      return;
    }
    cancelAnimationFrame(pending);
    pending = 0;
    setShown({ ...run });
  };
}

/** The state of a program as it runs, and the task that runs it. */
export function useLiveRun(): [LiveRun | undefined, Start, clear: () => void] {
  const [shown, setShown] = useState<LiveRun>();

  const start: Start = (runner, signal, script, keepFiles) => {
    return runner.runMine(script, signal, {
      show: onceAFrame(setShown),
      keepFiles(files) {
        if (keepFiles) replaceFiles(script.program.chapter.id, files);
      },
    });
  };
  return [shown, start, () => setShown(undefined)];
}
