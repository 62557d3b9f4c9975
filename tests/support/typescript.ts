import { QUESTION } from "#lib/runtime/protocol.ts";
import { answerer } from "#lib/runtime/questions.ts";
import { checkedReply, programFrom } from "#lib/runtime/replies.ts";
import { runTypeScript } from "#lib/runtime/typescript/run.ts";

/** A TypeScript program, run as the page runs it but with no worker. */
export function typeScriptProgram(source, substitutesFor) {
  return programFrom(async (job) => {
    const answer = answerer(job ?? { calls: [] }, substitutesFor);
    const reply = await runTypeScript(
      structuredClone({ source, job }),
      (question) => answer(QUESTION.parse(question)),
    );
    return checkedReply(structuredClone(reply), job);
  });
}
