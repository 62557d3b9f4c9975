import { useState } from "preact/hooks";
import { replaceFiles } from "#lib/notebook/browser/files.ts";
import type { LiveRun } from "#lib/notebook/live-run.ts";
import type { Script } from "#lib/notebook/run.ts";
import type { Runner } from "./use-runner.ts";

type Start = (
  runner: Runner,
  signal: AbortSignal,
  script: Script,
  keepFiles: boolean,
) => Promise<string>;

/** The state of a program as it runs, and the task that runs it. */
export function useLiveRun(): [LiveRun | undefined, Start, clear: () => void] {
  const [shown, setShown] = useState<LiveRun>();

  const start: Start = (runner, signal, script, keepFiles) => {
    let pending = 0;
    function show(run: LiveRun, soon?: boolean): void {
      if (soon) {
        // A flood of prints is drawn once a frame.
        pending ||= requestAnimationFrame(() => show(run));
        return;
      }
      cancelAnimationFrame(pending);
      pending = 0;
      setShown({ ...run });
    }
    return runner.runMine(script, signal, {
      show,
      keepFiles(files) {
        if (keepFiles) replaceFiles(script.program.chapter.id, files);
      },
    });
  };
  return [shown, start, () => setShown(undefined)];
}
