import {
  ALIVE,
  DEAD,
  next_state,
} from "../../engines/cell-simulation/index.ts";
import { show } from "../values.ts";
import { fail, type Verdict } from "../verdict.ts";
import { cellCheck, ourState, ownState } from "./style.ts";

const NAMES = ["DEAD", "ALIVE"];

export const nextState = cellCheck({
  name: "next_state",
  criteria: {
    survival: {
      title: "Keeps a live cell alive with 2 or 3 neighbours",
      marks: 5,
    },
    death: {
      title: "Kills a live cell with fewer than 2 or more than 3",
      marks: 5,
    },
    birth: { title: "Gives birth to a dead cell with exactly 3", marks: 5 },
  },
  async judge(trial) {
    const rule = (
      state: number,
      counts: number[],
      message: string,
    ): Promise<Verdict> =>
      trial.firstFailure(
        counts.map((count) => ({
          call: { args: [ownState(state, trial.style), count] },
          evidence: {
            input: [`next_state(${NAMES[state]}, ${count})`],
            expected: NAMES[next_state(state, count)],
          },
          judge({ value }) {
            const answer = ourState(value, trial.style);
            if (answer < 0)
              return fail(
                "It must return ALIVE or DEAD, whichever rule applies.",
                { actual: show(value) },
              );
            return answer === next_state(state, count)
              ? undefined
              : fail(message, { actual: NAMES[answer] });
          },
        })),
      );
    return {
      survival: await rule(
        ALIVE,
        [2, 3],
        "A live cell with 2 or 3 live neighbours stays alive.",
      ),
      death: await rule(
        ALIVE,
        [0, 1, 4, 5, 6, 7, 8],
        "A live cell with fewer than 2 live neighbours, or more than 3, dies.",
      ),
      birth: await rule(
        DEAD,
        [0, 1, 2, 3, 4, 5, 6, 7, 8],
        "A dead cell is born with exactly 3 live neighbours, and with no other number.",
      ),
    };
  },
});
