/** Judges each submission in a guarded process, unless its judgement is already stored. */

import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { type Assignment, substitutesOf } from "../lib/judge/assignment.ts";
import { judge, unjudged } from "../lib/judge/judge.ts";
import { JUDGEMENT, type Judgement } from "../lib/judge/judgement.ts";
import { listed } from "../lib/judge/verdict.ts";
import { schemeOf } from "../lib/marking/scheme.ts";
import type { HandIn } from "../lib/marking/stored.ts";
import { findModule, type Module } from "../lib/marking/submissions/module.ts";
import type { Submission } from "../lib/marking/submissions/student.ts";
import {
  type GuardedPython,
  GuardUnavailable,
} from "../lib/runtime/node/guarded-python.ts";
import type { Program } from "../lib/runtime/program.ts";
import { judgingCodeHash, sha256, workHash } from "./hashes.ts";
import type { MarksFolder } from "./marks-folder.ts";
import { VERSION } from "./version.ts";

const MAX_AT_ONCE = 8;

interface Outcome {
  judgement: Judgement;
  reusable: boolean;
  ranOutOfTime?: boolean;
}

async function judgeModule(
  { source, doubts }: Module,
  assignment: Assignment,
  python: () => Promise<GuardedPython>,
): Promise<Outcome> {
  if (!source)
    return {
      judgement: unjudged(assignment, doubts.join(" ")),
      reusable: true,
    };

  const guarded = (await python())(source, substitutesOf(assignment));
  // An interpreter can die of Ctrl+C or a full machine, and not only of the student's code.
  let mishap = false;
  const program: Program = {
    async outline() {
      const outline = await guarded.outline();
      mishap ||= !outline;
      return outline;
    },
    async run(job) {
      const results = await guarded.run(job);
      mishap ||= results.some(({ stop }) => stop?.reason === "died");
      return results;
    },
  };
  const judgement = await judge(assignment, program)
    .then((found) => JUDGEMENT.parse(found))
    .catch((error: Error) => {
      if (error instanceof GuardUnavailable) throw error;
      mishap = true;
      return unjudged(
        assignment,
        `The checks could not make sense of what it did (${error.message}).`,
      );
    })
    .finally(() => guarded.close());
  const { ranOutOfTime } = guarded;
  mishap ||= [
    judgement.wholeProgram,
    ...judgement.functions.flatMap(({ verdicts }) => listed(verdicts)),
  ].some((verdict) => verdict?.ourFault);
  return {
    judgement: {
      ...judgement,
      reviewReasons: [...doubts, ...judgement.reviewReasons],
    },
    reusable: !mishap && !ranOutOfTime,
    ranOutOfTime,
  };
}

/** Each judgement is stored as soon as it is made, so that an interrupted run resumes. */
export async function judgeClass(
  submissions: Submission[],
  assignment: Assignment,
  folder: Pick<MarksFolder, "judgement" | "saveJudgement">,
  startPython: () => Promise<GuardedPython>,
  onDone: () => void = () => {},
): Promise<{ handIns: HandIn[]; reused: number }> {
  const code = judgingCodeHash();
  const scheme = schemeOf(assignment);
  let started: Promise<GuardedPython> | undefined;
  const python = (): Promise<GuardedPython> => (started ??= startPython());
  let reused = 0;

  async function judgeOne({
    entries,
    doubt,
    ...student
  }: Submission): Promise<{ handIn: HandIn; ranOutOfTime?: boolean }> {
    const module = await findModule(entries, assignment);
    if (doubt) module.doubts.unshift(doubt);
    const { source, doubts, file, sha256: moduleHash } = module;
    const inputs = [
      code,
      assignment.id,
      student.id,
      moduleHash,
      source,
      doubts,
    ];
    const handIn = {
      student,
      file,
      sha256: moduleHash,
      work: await workHash(module, entries),
      judgement: sha256(JSON.stringify(inputs)),
    };
    if (folder.judgement(handIn.judgement)?.reusable) {
      reused++;
      return { handIn };
    }
    const { ranOutOfTime, ...outcome } = await judgeModule(
      module,
      assignment,
      python,
    );
    folder.saveJudgement(handIn.judgement, {
      version: 1,
      judgedBy: VERSION,
      scheme,
      ...outcome,
    });
    return { handIn, ranOutOfTime };
  }

  const limit = pLimit(Math.min(availableParallelism(), MAX_AT_ONCE));
  const tries = await limit.map(submissions, async (submission) => {
    const result = await judgeOne(submission);
    if (!result.ranOutOfTime) onDone();
    return result;
  });

  // The others may have slowed it down, so whatever ran out of time is judged again alone.
  for (const [index, { ranOutOfTime }] of tries.entries()) {
    if (!ranOutOfTime) continue;
    tries[index] = await judgeOne(submissions[index]);
    onDone();
  }
  return { handIns: tries.map(({ handIn }) => handIn), reused };
}
