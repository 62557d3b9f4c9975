import type { JSX } from "preact";
import type { LiveRun } from "#lib/notebook/live-run.ts";
import { Outputs } from "../../ui/outputs.tsx";
import type { Exercise } from "./exercises.ts";

/** A finished run beside its expected output, if the example, files and answers were the written ones. */
export function Comparison({
  run,
  exercise,
  asWritten,
  outOfDate,
  passed,
  caveat,
}: {
  run: LiveRun;
  exercise: Exercise;
  asWritten: boolean;
  outOfDate: boolean;
  /** The cell has its tick, so a difference is no fault. */
  passed: boolean;
  caveat?: string;
}): JSX.Element {
  const sameAnswers = run.typed.every(
    (answer, index) => answer === exercise.typed[index],
  );
  return (
    <Outputs
      expected={asWritten && sameAnswers ? exercise.expected : undefined}
      actual={run.text + (run.ran?.drawn ?? "")}
      actualLabel="Your output"
      whyNoExpected="No expected output was written for this example, these files or these answers."
      whyNoActual=""
      caveat={caveat}
      outOfDate={outOfDate}
      mayDiffer={exercise.ownWording || passed}
    />
  );
}
