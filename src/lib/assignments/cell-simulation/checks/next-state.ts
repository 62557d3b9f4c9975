import {
  ALIVE,
  DEAD,
  next_state,
} from "../../../engines/cell-simulation/index.ts";
import type { Case } from "../../../judge/case.ts";
import { check, type Method, rubricFunction } from "../../../judge/check.ts";
import { show } from "../../../judge/values.ts";
import { fail } from "../../../judge/verdict.ts";
import { type Conventions, ourState, ownState } from "../conventions.ts";
import { callerCopes } from "../worked-round.ts";

const NAMES = ["DEAD", "ALIVE"];
const NOT_A_STATE = "It must return ALIVE or DEAD, whichever rule applies.";

function rule(
  state: number,
  counts: number[],
  why: string,
): Method<Conventions> {
  return {
    judge: async (t) => {
      const { conventions } = t;
      const cases = (allowedFor: boolean): Case[] =>
        counts.map((count) => ({
          args: [ownState(state, conventions), count],
          input: [`next_state(${NAMES[state]}, ${count})`],
          expected: NAMES[next_state(state, count)],
          judge(on) {
            const { value } = on;
            const answer = ourState(value, conventions);
            if (answer < 0) {
              const slip = fail(NOT_A_STATE, show(value), {
                input: [`next_state(${NAMES[state]}, ${count})`],
                expected: NAMES[next_state(state, count)],
                on,
              });
              return allowedFor ? t.workedRound(slip) : slip;
            }
            return answer === next_state(state, count)
              ? undefined
              : fail(why, NAMES[answer]);
          },
        }));
      const verdict = await t.firstFailure(cases(false));
      // A caller that gets every cell right from these answers has shown what they mean.
      return verdict.message === NOT_A_STATE && (await callerCopes(t))
        ? t.firstFailure(cases(true))
        : verdict;
    },
  };
}

const survival = rule(
  ALIVE,
  [2, 3],
  "A live cell with 2 or 3 live neighbours stays alive.",
);
const death = rule(
  ALIVE,
  [0, 1, 4, 5, 6, 7, 8],
  "A live cell with fewer than 2 live neighbours, or more than 3, dies.",
);
const birth = rule(
  DEAD,
  [0, 1, 2, 3, 4, 5, 6, 7, 8],
  "A dead cell is born with exactly 3 live neighbours, and with no other number.",
);

export default rubricFunction("next_state", {
  checks: {
    survival: check(
      "Keeps a live cell alive with 2 or 3 neighbours",
      5,
      survival,
    ),
    death: check(
      "Kills a live cell with fewer than 2 or more than 3",
      5,
      death,
    ),
    birth: check("Gives birth to a dead cell with exactly 3", 5, birth),
  },
});
