import type { JSX } from "preact";
import { Outputs } from "../../ui/outputs.tsx";
import type { LiveRun } from "../running/use-live-run.ts";
import type { Exercise } from "./exercises.ts";

/** A finished run beside its expected output, if the example, files and answers were the written ones. */
export function Comparison({
  run,
  exercise,
  asWritten,
}: {
  run: LiveRun;
  exercise: Exercise;
  asWritten: boolean;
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
    />
  );
}
