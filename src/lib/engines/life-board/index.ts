export * from "./board.ts";
export * from "./display.ts";
export * from "./main.ts";
export * from "./populate.ts";
