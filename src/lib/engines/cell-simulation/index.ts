export * from "./drawing.ts";
export * from "./grid.ts";
export * from "./patterns.ts";
export * from "./rules.ts";
