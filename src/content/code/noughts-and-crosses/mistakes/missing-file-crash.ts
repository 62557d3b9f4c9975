import type { Files, Printer } from "#lib/engines/io.ts";
import type { Leaders } from "#lib/engines/noughts-and-crosses/index.ts";

export function load_scores(io: Printer & Files): Leaders {
  // Wrong: on the first run there is no such file.
  const text = io.readFile("leaderboard.txt");
  return new Map(Object.entries(JSON.parse(text)));
}
