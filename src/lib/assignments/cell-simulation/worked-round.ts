/** Whether a program allows for a helper that hands back its result in its own way. */

import {
  COLS,
  next_generation,
  ROWS,
} from "../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../judge/attempt.ts";
import { once } from "../../judge/check.ts";
import { reaches } from "../../judge/outline.ts";
import { same } from "../../judge/values.ts";
import { A_GENERATION } from "./budgets.ts";
import { type Conventions, ourGrid, ownGrid } from "./conventions.ts";
import { soup } from "./exhibits.ts";

/** Its own next_generation uses this helper, and gets the right grid from it. */
export const callerCopes = once(
  async (t: Attempt<Conventions>): Promise<boolean> => {
    if (!reaches(t.outline, "next_generation", t.name)) return false;
    const grid = soup(ROWS, COLS, 4, 2);
    const { value, args } = await t.call(
      { name: "next_generation", args: [ownGrid(grid, t.conventions)] },
      A_GENERATION,
    );
    return same(
      ourGrid(value ?? args?.[0], t.conventions),
      next_generation(grid),
    );
  },
);
