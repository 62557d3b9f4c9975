/** The leaderboard may have any format, so it is judged by saving and loading again. */

import { LEADERBOARD_FILE } from "../../engines/noughts-and-crosses/index.ts";
import type { Attempt } from "../../judge/attempt.ts";
import { entriesOf, showsNumber } from "../../judge/values.ts";
import type { Result, Value } from "../../runtime/program.ts";
import { asPython } from "../../runtime/show-value.ts";

export type Files = Record<string, string>;
export type Score = [name: string, score: number];

/** No file, then the two ways that an empty leaderboard might be handed in. */
export const STARTS: Files[] = [
  {},
  { [LEADERBOARD_FILE]: "{}" },
  { [LEADERBOARD_FILE]: "" },
];

export function holds(
  leaders: Value | undefined,
  [name, score]: Score,
): boolean {
  const saved = entriesOf(leaders)?.find(
    ([key]) =>
      typeof key === "string" &&
      key.trim().toLowerCase() === name.toLowerCase(),
  );
  return (
    saved !== undefined &&
    showsNumber(asPython(saved[1]), score) &&
    asPython(saved[1]).includes("-") === score < 0
  );
}

export function load(t: Attempt, files: Files): Promise<Result> {
  return t.call({ name: "load_scores" }, { files });
}

/** Saves each score in a run of its own, as separate players would. Returns the last result. */
export async function save(
  t: Attempt,
  start: Files,
  scores: Score[],
): Promise<Result> {
  let result: Result = { files: start };
  for (const [name, score] of scores) {
    // The further answers are for "overwrite your old score?".
    result = await t.call(
      { name: "save_score", args: [score], typed: [name, "y", "y"] },
      { files: result.files },
    );
    if (result.stop) break;
  }
  return result;
}
