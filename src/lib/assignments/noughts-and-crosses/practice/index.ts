import alphaBeta from "./alpha-beta.ts";
import minimax from "./minimax.ts";
import winsAnySize from "./wins-any-size.ts";

export default [minimax, alphaBeta, winsAnySize];
