/** An exception in our own code goes to review, and never costs marks. */

import type { Program } from "../runtime/program.ts";
import { review, type Verdict } from "./verdict.ts";

/** Why a program could not be run at all, such as Stop or a guard that would not start. */
const interruptions = new WeakSet<object>();

/** The same program, whose rejections are known not to be faults of a check. */
export function interruptible(program: Program): Program {
  return {
    outline: () => program.outline(),
    run: (job) =>
      program.run(job).catch((reason) => {
        interruptions.add(reason);
        throw reason;
      }),
  };
}

export function isInterruption(error: unknown): boolean {
  return interruptions.has(error as object);
}

export async function orReview<Found>(
  judging: () => Promise<Found>,
): Promise<Found | Verdict> {
  try {
    return await judging();
  } catch (error) {
    if (isInterruption(error)) throw error;
    return review(
      `Our check went wrong on this program (${(error as Error).message}), so a person must judge it.`,
      { ourFault: true },
    );
  }
}
