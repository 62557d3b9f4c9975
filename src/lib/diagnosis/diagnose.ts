/** From a failure to its line. It only adds to a judgement, so it never changes a mark. */

import type { Examination } from "../judge/judge.ts";
import type {
  Diagnosis,
  JudgedFunction,
  Judgement,
} from "../judge/judgement.ts";
import { listed } from "../judge/verdict.ts";
import { leadFrom } from "./from-stop.ts";

async function diagnosisOf(
  judged: JudgedFunction,
): Promise<Diagnosis | undefined> {
  const stop = listed(judged.verdicts).find((one) => one.stop)?.stop;
  return stop && leadFrom(stop)?.diagnosis;
}

export async function diagnose({
  judgement,
  examiner,
}: Examination): Promise<Judgement> {
  if (examiner?.outline.language !== "python") return judgement;
  const functions: JudgedFunction[] = [];
  for (const judged of judgement.functions) {
    const diagnosis = await diagnosisOf(judged);
    functions.push(diagnosis ? { ...judged, diagnosis } : judged);
  }
  return { ...judgement, functions };
}
