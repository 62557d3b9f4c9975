/** Joins running and checking to the page's workers. It is loaded when a cell is first reached for. */

import { Workers } from "../../runtime/browser/workers.ts";
import type { Call, Job, Result } from "../../runtime/program.ts";
import type { Language } from "../blocks.ts";
import { type Checked, check } from "../check.ts";
import { type Viewer, watchRun } from "../live-run.ts";
import type { MyProgram } from "../my-program.ts";
import { callFunction, runScript, type Script } from "../run.ts";
import { runSnippet, type Snippet } from "../snippet.ts";
import { givenFiles } from "./chapters.ts";
import { work } from "./work.ts";

export { explainInPage } from "../wording.ts";

export const WORKERS: Record<Language, Workers> = {
  python: new Workers(
    () =>
      new Worker(new URL("./python.worker.ts", import.meta.url), {
        type: "module",
      }),
  ),
  typescript: new Workers(
    () =>
      new Worker(new URL("./typescript.worker.ts", import.meta.url), {
        type: "module",
      }),
  ),
};

export function runMine(
  script: Script,
  signal: AbortSignal,
  viewer: Viewer,
): Promise<string> {
  const { language } = script.program.chapter;
  return watchRun(
    (watcher) => runScript(WORKERS[language], script, signal, watcher),
    signal,
    viewer,
    language,
  );
}

export function trySnippet(
  snippet: Snippet,
  signal: AbortSignal,
  show: Viewer["show"],
): Promise<string> {
  const { language } = snippet;
  return watchRun(
    (watcher) => runSnippet(WORKERS[language], snippet, signal, watcher),
    signal,
    { show, keepFiles() {} },
    language,
  );
}

export function callMine(
  program: MyProgram,
  call: Call & { name: string },
  signal: AbortSignal,
  more?: Partial<Job>,
): Promise<Result> {
  return callFunction(
    WORKERS[program.chapter.language],
    program,
    call,
    signal,
    more,
  );
}

export function checkMine(
  program: MyProgram,
  signal: AbortSignal,
  cell?: string,
): Promise<Checked> {
  const { id, language } = program.chapter;
  return check(
    {
      runtime: WORKERS[language],
      program,
      work,
      files: givenFiles(id),
      signal,
    },
    cell,
  );
}
