import { MARK_DEAD, MARK_LIVE } from "../../engines/life-board/index.ts";
import type { Outline, Value } from "../../runtime/program.ts";
import { sizes } from "../new-board.ts";

/** The submission's own two marks. */
export interface Conventions {
  live: Value;
  dead: Value;
}

export function conventionsOf({ constants }: Outline): Conventions {
  return {
    live: constants.MARK_LIVE ?? MARK_LIVE,
    dead: constants.MARK_DEAD ?? MARK_DEAD,
  };
}

/** The brief's own board. */
export const SIDE = 10;

export const OTHER_SIZES = sizes("1x1 1x2 2x1 2x3 3x2 4x7 12x15 15x12");
