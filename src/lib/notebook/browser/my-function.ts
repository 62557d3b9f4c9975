import type { Call, Result } from "../../runtime/program.ts";
import { LANGUAGE_NAMES } from "../blocks.ts";
import { chosenLanguage } from "./language.ts";

/** Calls the student's own cell for a sketch. Throws an error that says what went wrong. */
export async function callMyFunction(
  id: string,
  call: Call & { name: string },
): Promise<Result> {
  const [{ cellKey, chapterFor }, { work }] = await Promise.all([
    import("./chapters.ts"),
    import("./work.ts"),
  ]);
  const chapter = chapterFor(id, chosenLanguage());
  const { name } = call;
  if (
    (work.get(cellKey(chapter, name))?.code ?? chapter.stubs[name]) ===
    chapter.stubs[name]
  ) {
    throw new Error(
      `You have not written ${name} in ${LANGUAGE_NAMES[chapter.language]} yet. Its cell is at the end of its lesson.`,
    );
  }
  const [{ callMine, explainStop }, { takeTurn }] = await Promise.all([
    import("./runner.ts"),
    import("./turns.ts"),
  ]);
  const { signal } = takeTurn();
  const result = await callMine(chapter, call, signal).catch((error: Error) => {
    throw new Error(
      signal.aborted
        ? "Stopped, because other code was run."
        : `Your ${name} could not be run (${error.message}).`,
    );
  });
  if (result.stop)
    throw new Error(`Your ${name} did not finish. ${explainStop(result.stop)}`);
  return result;
}
