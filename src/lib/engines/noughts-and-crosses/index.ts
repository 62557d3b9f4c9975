export * from "./board.ts";
export * from "./computer.ts";
export * from "./game.ts";
export * from "./leaderboard.ts";
export * from "./player.ts";
export * from "./positions.ts";
export * from "./rules.ts";
