/** Small faults that any function can have. Each costs one mark. */

import type { Rubric } from "./assignment.ts";
import type { JudgedFunction } from "./judgement.ts";

export interface Deduction {
  title: string;
  /** It has one cause in the program, however many functions suffer from it. */
  oncePerProgram?: boolean;
}

const IN_EVERY_ASSIGNMENT: Record<string, Deduction> = {
  "hands-back": { title: "Hands back its result as the brief says" },
  parameters: { title: "Takes the arguments that the brief gives it" },
  "own-helpers": { title: "Works with the program's own helpers" },
};

export function deductionsOf(
  rubric: Rubric,
): (Deduction & { id: string; marks: number; kind: "deduction" })[] {
  return Object.entries({ ...IN_EVERY_ASSIGNMENT, ...rubric.deductions }).map(
    ([id, deduction]) => ({ id, ...deduction, marks: 1, kind: "deduction" }),
  );
}

/** Leaves a fault of the whole program on the first function that has it, and a note on the rest. */
export function chargedOnce(
  rubric: Rubric,
  functions: JudgedFunction[],
): JudgedFunction[] {
  const shared = deductionsOf(rubric).filter((one) => one.oncePerProgram);
  return functions.map((judged) => {
    const verdicts = { ...judged.verdicts };
    for (const { id } of shared) {
      const first = functions.find((one) => one.verdicts[id]);
      if (verdicts[id] && first !== judged)
        verdicts[id] = {
          status: "note",
          message: `${verdicts[id].message} This was charged once, to ${first?.name}.`,
        };
    }
    return { ...judged, verdicts };
  });
}
