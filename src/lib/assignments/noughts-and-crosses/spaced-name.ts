/** A name with a space in it must not break the leaderboard. */

import { shortened, show } from "../../judge/values.ts";
import { fail, PASS, type Verdict } from "../../judge/verdict.ts";
import type { GameAttempt } from "./conventions.ts";
import {
  emptyStarts,
  holds,
  isScore,
  load,
  pairsOf,
  type Score,
  save,
  textOf,
} from "./round-trip.ts";

const PLAIN: Score = ["Alpha", 3];
const SPACED: Score = ["Echo Golf", 7];

async function trouble(
  t: GameAttempt,
): Promise<{ verdict: Verdict; fileIsSound: boolean } | undefined> {
  for (const start of emptyStarts(t)) {
    // The same two saves must work with plain names, or the fault is another one.
    const control = await save(t, start, [PLAIN, ["Echo", SPACED[1]]]);
    if (
      control.stop ||
      !holds((await load(t, control.files ?? {})).value, [
        PLAIN,
        ["Echo", SPACED[1]],
      ])
    )
      continue;
    const saved = await save(t, start, [PLAIN, SPACED]);
    // It may refuse such a name, and ask for another.
    if (saved.stop?.reason === "input") return undefined;
    const loaded = await load(t, saved.files ?? {});
    const { value, stop = saved.stop } = loaded;
    const kept =
      holds(value, [PLAIN]) &&
      pairsOf(value)?.some(([, score]) => isScore(score, SPACED[1]));
    if (kept && !stop) return undefined;
    const text = textOf(saved.files);
    const verdict = fail(
      "A name with a space in it is not loaded again. Part the name from its score with something that no name has, or use JSON.",
      stop ? `${stop.type}: ${stop.message}` : show(value),
      {
        input: [
          `The players Alpha and Echo Golf save their scores. The file then holds:\n${shortened(text)}`,
        ],
        expected: show({ dict: [PLAIN, SPACED] }),
        stop,
        on: t.name === "load_scores" ? loaded : saved,
      },
    );
    return {
      verdict,
      fileIsSound: !saved.stop && /echo golf *[^\w \n]/i.test(text),
    };
  }
  return undefined;
}

/** It is load_scores's fault if the file shows where the name ends, and otherwise save_score's. */
export async function judgeSpacedName(t: GameAttempt): Promise<Verdict> {
  const found = await trouble(t);
  return found && found.fileIsSound === (t.name === "load_scores")
    ? found.verdict
    : PASS;
}
