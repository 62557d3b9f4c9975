import { readFileSync } from "node:fs";
import { loadAssignment } from "../src/lib/assignments/index.ts";
import { diagnose } from "../src/lib/diagnosis/diagnose.ts";
import { substitutesOf } from "../src/lib/judge/assignment.ts";
import { examine } from "../src/lib/judge/judge.ts";
import { JUDGEMENT, type Judgement } from "../src/lib/judge/judgement.ts";
import { schemeOf } from "../src/lib/marking/scheme.ts";
import { type Marks, score } from "../src/lib/marking/score.ts";
import type { GuardedPython } from "../src/lib/runtime/node/guarded-python.ts";
import type { Sample } from "../tests/support/faults.ts";

const CLOCK_TICKS_A_SECOND = 100;

interface Diagnosed {
  judgement: Judgement;
  marks: Marks;
  /** The notes that the diagnosis added. */
  remarks: string[];
  /** It counts every child of this process, so it is right only for one program at a time. */
  cpuSeconds: { judging: number; diagnosing: number };
}

/** The CPU time of a process and its children, living or ended. Linux only. */
function cpuSecondsOf(pid: number | string): number {
  const read = (file: string): string[] =>
    readFileSync(`/proc/${pid}/${file}`, "utf8").split(" ").filter(Boolean);
  try {
    // These four fields are utime, stime, cutime and cstime.
    const ticks = read("stat").slice(13, 17).map(Number);
    return [
      ...ticks.map((count) => count / CLOCK_TICKS_A_SECOND),
      ...read(`task/${pid}/children`).map(cpuSecondsOf),
    ].reduce((sum, seconds) => sum + seconds);
  } catch {
    return 0; // It has just ended.
  }
}

/** Judges and diagnoses a program as `mark` does, or only the named functions. */
export async function diagnosed(
  python: GuardedPython,
  sample: Sample,
  only?: string[],
): Promise<Diagnosed> {
  const assignment = await loadAssignment(sample.assignment);
  const program = python(sample.source, substitutesOf(assignment));
  try {
    const start = cpuSecondsOf(process.pid);
    const examination = await examine(assignment, program, only);
    const notesBefore = [...examination.judgement.notes];
    const judged = cpuSecondsOf(process.pid);
    const judgement = JUDGEMENT.parse(await diagnose(examination));
    return {
      judgement,
      marks: score(judgement, schemeOf(assignment)),
      remarks: judgement.notes.filter((note) => !notesBefore.includes(note)),
      cpuSeconds: {
        judging: judged - start,
        diagnosing: cpuSecondsOf(process.pid) - judged,
      },
    };
  } finally {
    program.close();
  }
}
