import type { Value } from "../../runtime/program.ts";
import { defineCheck } from "../rubric.ts";

export interface Style {
  live: Value;
  dead: Value;
}

export const lifeCheck = defineCheck<Style>();

/** The brief's own board. */
export const SIDE = 10;

export const OTHER_SIZES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 3],
  [3, 2],
  [4, 7],
  [12, 15],
  [15, 12],
];
