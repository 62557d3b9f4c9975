import { fillGradebook } from "../gradebook/fill.ts";
import { type Gradebook, openGradebook } from "../gradebook/open.ts";
import type { Settings } from "../stored.ts";
import type { Student } from "../submissions/student.ts";

/**
 * Version 0.1.0 kept only the filled gradebook. Without the marks that it wrote, that serves as
 * the export. Its points are remembered only where they are not the export's own.
 */
export function recoveredExport(
  filled: Uint8Array,
  { file, column, points }: NonNullable<Settings["gradebook"]>,
  students: Student[],
): { bytes: Uint8Array; points?: string } {
  const opened = (outOf?: string): Gradebook | undefined => {
    try {
      return openGradebook(filled, file, { column, points: outOf });
    } catch {
      return undefined;
    }
  };
  const gradebook = opened(points);
  // If it no longer opens, the run that needs it says why.
  if (!gradebook) return { bytes: filled, points };
  const unmarked = students.map((student) => ({
    ...student,
    score: 0,
    outOf: 1,
    needsReview: true,
  }));
  return {
    bytes: fillGradebook(gradebook, unmarked).bytes,
    points: opened()?.points === gradebook.points ? undefined : points,
  };
}
