import type { Call, Result } from "../../runtime/program.ts";
import { LANGUAGE_NAMES } from "../blocks.ts";
import { chosenLanguage } from "./language.ts";
import { takeTurn } from "./turns.ts";
import { work } from "./work.ts";

type NamedCall = Call & { name: string };

async function resultOf(
  id: string,
  call: NamedCall,
  signal: AbortSignal,
): Promise<Result> {
  const [{ chapterFor }, { isWritten, myProgram }] = await Promise.all([
    import("./chapters.ts"),
    import("../my-program.ts"),
  ]);
  const language = chosenLanguage();
  const program = myProgram(chapterFor(id, language), work);
  const { name } = call;
  if (!isWritten(program, name))
    throw new Error(
      `You have not written ${name} in ${LANGUAGE_NAMES[language]} yet. Its cell is at the end of its lesson.`,
    );
  const { callMine, explainInPage } = await import("./runner.ts");
  const result = await callMine(program, call, signal).catch((error: Error) => {
    throw new Error(`Your ${name} could not be run (${error.message}).`);
  });
  if (result.stop)
    throw new Error(
      `Your ${name} did not finish. ${explainInPage(result.stop, language)}`,
    );
  return result;
}

/** Calls the student's own cell for a sketch. Throws an error that says what went wrong. */
export function callMyFunction(id: string, call: NamedCall): Promise<Result> {
  const { signal } = takeTurn();
  // Stop is heard at once, even while the language is still loading.
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    resultOf(id, call, signal).then(resolve, reject);
  });
}
