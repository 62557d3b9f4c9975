/** Runs and checks the student's cells. It is loaded when they first reach for one. */

import { loadAssignment, manifestOf } from "../../assignments/index.ts";
import { judge } from "../../judge/judge.ts";
import { schemeOf } from "../../marking/scheme.ts";
import { type Marks, score } from "../../marking/score.ts";
import { sourceFileOf } from "../../marking/submissions/module/source-file.ts";
import { type Watcher, Workers } from "../../runtime/browser/workers.ts";
import type {
  Call,
  Frame,
  Job,
  Program,
  Result,
  Stop,
} from "../../runtime/program.ts";
import type { Language } from "../blocks.ts";
import {
  type Assembled,
  assemble,
  type Chapter,
  inCells,
  type Region,
} from "../chapter.ts";
import { cellKey } from "./chapters.ts";
import { myRegions } from "./my-regions.ts";
import { work } from "./work.ts";

export { explainStop } from "../../judge/explain-stop.ts";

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

/** Between two waits. It is enough for a plain minimax of the empty board. */
const STEPS = 30_000_000;
const EXAMPLE = "the example";

function programOf(
  chapter: Chapter,
  file: Assembled,
  signal: AbortSignal,
  here?: string,
): Program {
  const program = WORKERS[chapter.language].program(file.source, signal);
  const placed = <S extends Stop>(stop: S): S => inCells(stop, file, here);
  return {
    async outline() {
      const outline = await program.outline();
      return (
        outline && {
          ...outline,
          unparsed: outline.unparsed.map(placed),
          loadStops: outline.loadStops.map(placed),
        }
      );
    },
    run: async (job) =>
      (await program.run(job)).map((result) =>
        result.stop ? { ...result, stop: placed(result.stop) } : result,
      ),
  };
}

async function marksFor(
  id: string,
  program: Program,
  only?: string[],
): Promise<Marks> {
  const assignment = await loadAssignment(id);
  return score(await judge(assignment, program, only), schemeOf(assignment));
}

/** Marks the very file that the student would download: all of it, or one function. */
export async function markMine(
  chapter: Chapter,
  signal: AbortSignal,
  name?: string,
): Promise<Marks> {
  const regions = myRegions(chapter);
  const marks = await marksFor(
    chapter.id,
    programOf(chapter, assemble(chapter, regions), signal, name),
    name ? [name] : undefined,
  );
  for (const part of marks.parts) {
    work.recordMarks(
      cellKey(chapter, part.name),
      regions.find((region) => region.name === part.name)?.code ?? "",
      part.score === part.outOf,
    );
  }
  return marks;
}

export async function markFile(
  id: string,
  file: File,
  signal: AbortSignal,
): Promise<Marks> {
  const { allowPython2 } = manifestOf(id);
  const read = async (): Promise<Uint8Array> =>
    new Uint8Array(await file.arrayBuffer());
  const source = await sourceFileOf(file.name, { size: file.size, read }).catch(
    (error: Error) =>
      Promise.reject(new Error(`${file.name} was not read: ${error.message}.`)),
  );
  return marksFor(
    id,
    WORKERS.python.program({ ...source, allowPython2 }, signal),
  );
}

/** Our version of each rubric function that this one may call. */
async function substitutesFor(
  { id }: Chapter,
  name: string,
): Promise<Pick<Job, "substitutes" | "substituteSpec">> {
  const { functions } = await loadAssignment(id);
  return {
    substitutes: functions.find((fn) => fn.name === name)?.uses ?? [],
    substituteSpec: { assignment: id },
  };
}

/** The cell comes after the others, which are there only for their helpers. */
function cellLast(
  chapter: Chapter,
  name: string,
  code?: string,
  ...more: Region[]
): { file: Assembled; from: number } {
  const regions = myRegions(chapter).slice(0, -1);
  const own = regions
    .filter((region) => region.name === name)
    .map((region) => ({ name, code: code ?? region.code }));
  const file = assemble(chapter, [
    ...regions.filter((region) => region.name !== name),
    ...own,
    ...more,
  ]);
  return {
    file,
    from: file.origins.findIndex(([region]) => region === name) + 1,
  };
}

export interface Ran extends Result {
  translated?: boolean;
  /** What was run, for showing a trace's lines. */
  file?: Assembled;
  /** The last picture as text, if the script asked for that. */
  drawn?: string;
}

interface Script {
  chapter: Chapter;
  /** The cell to run, with our helpers substituted. Without one, the whole file runs on its own. */
  cell?: string;
  /** The example call, or the driver. */
  after: string;
  /** Code to run in place of what the cell holds. */
  code?: string;
  trace?: number;
  /** The rows and columns of a grid that it draws. */
  draws?: [rows: number, cols: number];
  files: Record<string, string>;
}

async function prepared(
  { chapter, cell, code, after, files, trace }: Script,
  signal: AbortSignal,
): Promise<{ file: Assembled; job: Job; ran: Ran }> {
  const { file, from } = cell
    ? cellLast(chapter, cell, code, { name: EXAMPLE, code: after })
    : {
        file: assemble(chapter, [
          ...myRegions(chapter),
          { name: "the driver", code: after },
        ]),
        from: 1,
      };
  const outline = await WORKERS[chapter.language]
    .program(file.source, signal)
    .outline();
  const stop = outline?.unparsed.find(({ line = from }) => line >= from);
  const job = {
    calls: [{ from }],
    files,
    steps: STEPS,
    trace,
    seed: Math.floor(Math.random() * 2 ** 31),
    ...(cell && (await substitutesFor(chapter, cell))),
  };
  return {
    file,
    job,
    ran: { stop, file, translated: outline?.python2 === "yes" },
  };
}

export async function runScript(
  script: Script,
  signal: AbortSignal,
  watcher: Watcher,
): Promise<Ran> {
  const { file, job, ran } = await prepared(script, signal);
  const { chapter, draws } = script;
  const { frameAsText } = await loadAssignment(chapter.id);
  let frame: Frame | undefined;
  const show: Watcher["show"] = (entry) => {
    if (entry.kind === "frame") frame = entry;
    watcher.show(entry);
  };
  const result = ran.stop
    ? ran
    : await WORKERS[chapter.language].runLive(file.source, job, signal, {
        ...watcher,
        show,
      });
  return {
    ...ran,
    ...result,
    drawn: frame && draws && frameAsText?.(frame, ...draws),
    stop: result.stop && inCells(result.stop, file, script.cell),
  };
}

/** One call of the student's function, for a sketch. */
export async function callMine(
  chapter: Chapter,
  call: Call & { name: string },
  signal: AbortSignal,
): Promise<Result> {
  const { file, from } = cellLast(chapter, call.name);
  const program = programOf(chapter, file, signal, call.name);
  const job = {
    calls: [call],
    steps: STEPS,
    seed: Math.floor(Math.random() * 2 ** 31),
    ...(await substitutesFor(chapter, call.name)),
  };
  const [result] = await program.run(job);
  if (!result.stop) return result;
  const outline = await WORKERS[chapter.language]
    .program(file.source, signal)
    .outline();
  const unparsed = outline?.unparsed.find(({ line = from }) => line >= from);
  return unparsed ? { stop: inCells(unparsed, file, call.name) } : result;
}
