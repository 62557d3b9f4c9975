import type { Attempt } from "../../judge/attempt.ts";
import type { Case } from "../../judge/case.ts";
import type { Verdict } from "../../judge/verdict.ts";

/** A failure on the full grid, shown on the first of these small ones that fails in the same way. */
export async function onSmallestGrid(
  t: Attempt,
  failure: Verdict,
  small: Case[],
): Promise<Verdict> {
  const verdicts = await t.judgeEach(small);
  return verdicts.find(({ message }) => message === failure.message) ?? failure;
}
