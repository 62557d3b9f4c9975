/** The worker's side of the conversation with the page. */

import type { Outline, Result, SubstitutesFor } from "../program.ts";
import type { Question } from "../protocol.ts";
import { answerer, type Request } from "../questions.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

export interface Interpreter {
  /** Whether running code can pause for a promise. */
  canWait: boolean;
  run(
    request: Request,
    ask: (question: Question) => unknown,
  ): Promise<Outline | Result[]>;
}

const MS_BETWEEN_SIGNS_OF_LIFE = 200;

export function post(message: FromWorker): void {
  postMessage(message);
}

function sleep(seconds: number, canWait: boolean): Promise<null> | null {
  if (canWait)
    return new Promise((wake) => setTimeout(wake, seconds * 1000, null));
  // A worker has no blocking wait without headers that a static host cannot set.
  for (
    const end = performance.now() + seconds * 1000;
    performance.now() < end;
  );
  return null;
}

export async function serve(
  starting: Promise<Interpreter>,
  substitutesFor: SubstitutesFor,
): Promise<void> {
  let onAnswer = (_: string): void => {};
  let lastSign = 0;

  async function handle(
    { canWait, run }: Interpreter,
    request: Request,
    alreadyShown: number,
  ): Promise<void> {
    const { job = { calls: [] } } = request;
    const answer = answerer(job, substitutesFor);
    let shown = 0;
    const reply = await run(request, (question) => {
      if (performance.now() - lastSign > MS_BETWEEN_SIGNS_OF_LIFE) {
        lastSign = performance.now();
        post({ kind: "alive" });
      }
      if (question.ask === "show") {
        const { entry } = question;
        if (++shown <= alreadyShown) return null;
        post({ kind: "show", entry });
        return entry.kind === "sleep" ? sleep(entry.seconds, canWait) : null;
      }
      if (question.ask !== "input" || !job.live) return answer(question);
      if (!canWait) return null;
      post({ kind: "input" });
      return new Promise((resolve) => {
        onAnswer = resolve;
      });
    });
    post({ kind: "reply", reply });
  }

  const broken = (): void => post({ kind: "broken" });
  // A learner's stray promise is theirs, and no reason to log an error on the page.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  await starting.then((interpreter) => {
    addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
      if (data.kind === "answer") onAnswer(data.answer);
      else handle(interpreter, data.request, data.alreadyShown).catch(broken);
    });
    post({ kind: "ready" });
  }, broken);
}
