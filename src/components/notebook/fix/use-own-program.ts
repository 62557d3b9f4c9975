import { useMemo, useState } from "preact/hooks";
import { loadAssignment } from "#lib/assignments/index.ts";
import type { Assignment } from "#lib/judge/assignment.ts";
import { chapterFor, givenFiles } from "#lib/notebook/browser/chapters.ts";
import { work } from "#lib/notebook/browser/work.ts";
import { moduleOf, type OwnModule } from "#lib/notebook/fix/module.ts";
import type { Project } from "#lib/notebook/fix/project.ts";
import {
  type CheckedProject,
  checkProject,
  type Report,
  reportOn,
} from "#lib/notebook/fix/report.ts";
import {
  driverFor,
  folderFor,
  runProject,
  withWritten,
} from "#lib/notebook/fix/run.ts";
import { replaceProject, savedProject } from "#lib/notebook/fix/saving.ts";
import { checkedWords } from "#lib/notebook/fix/words.ts";
import { type Files, sameFiles } from "#lib/notebook/inputs.ts";
import { type LiveRun, watchRun } from "#lib/notebook/live-run.ts";
import { type Checks, useChecked } from "../running/use-checked.ts";
import { onceAFrame } from "../running/use-live-run.ts";
import { type Runner, type Tasks, useRunner } from "../running/use-runner.ts";

/** The program as it was when a task began. */
interface Tried {
  project: Project;
  assignment: Assignment;
  module: OwnModule;
}

export interface Checked extends Tried {
  report: Report;
  search: Checks["search"];
}

export interface OwnProgram {
  tasks: Tasks;
  /** It stays on show through a run, and until the next check has its marks. */
  checked?: Checked;
  running?: Tried & { run: LiveRun };
  check(): void;
  run(trace?: number): void;
}

/** Checks and runs the saved program. */
export function useOwnProgram(id?: string): OwnProgram {
  const tasks = useRunner("python");
  const {
    checked: result,
    search,
    show,
    giveUp,
  } = useChecked<Tried & CheckedProject>();
  const checked = useMemo(
    () =>
      result && { ...result, search, report: reportOn(result, result.module) },
    [result, search],
  );
  const [running, setRunning] = useState<OwnProgram["running"]>();

  function begin(
    doing: string,
    task: (
      tried: Tried,
      runner: Runner,
      signal: AbortSignal,
    ) => Promise<string>,
  ): void {
    if (!id) return;
    giveUp();
    tasks.start(doing, async (runner, signal) => {
      const assignment = await loadAssignment(id);
      const project = savedProject(work) ?? { files: [] };
      const module = await moduleOf(project, assignment);
      return typeof module === "string"
        ? module
        : task({ project, assignment, module }, runner, signal);
    });
    setRunning(undefined);
  }

  function check(): void {
    begin("Checking…", async (tried, { WORKERS }, signal) => {
      const { assignment, module } = tried;
      const program = WORKERS.python.program(module.source, signal);
      const found = await checkProject(assignment, program);
      show({ ...tried, ...found }, signal);
      return checkedWords(reportOn(found, module), module.main.source.name);
    });
  }

  function run(trace?: number): void {
    begin("Running…", (tried, { WORKERS }, signal) => {
      const { project, assignment, module } = tried;
      const briefs = chapterFor(assignment.id, "python").driver;
      const driver = driverFor(module, assignment, briefs);
      const files = folderFor(project, module, givenFiles(assignment.id));
      let kept = files;
      function keepFiles(written: Files): void {
        const now = savedProject(work);
        // Another program may have been opened since.
        const isOpen = now?.files.some(({ path }) => path === module.path);
        if (now && isOpen && !sameFiles(kept, written))
          replaceProject(work, withWritten(now, module, kept, written));
        kept = written;
      }
      const job = { driver, files, trace };
      return watchRun(
        (watcher) =>
          runProject(WORKERS.python, module.source, job, signal, watcher),
        signal,
        { show: onceAFrame((run) => setRunning({ ...tried, run })), keepFiles },
        "python",
      );
    });
  }

  return { tasks, checked, running, check, run };
}
