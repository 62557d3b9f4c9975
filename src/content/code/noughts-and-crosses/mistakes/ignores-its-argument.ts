import type { Files, Printer } from "#lib/engines/io.ts";
import {
  type Leaders,
  load_scores,
} from "#lib/engines/noughts-and-crosses/index.ts";

export function display_leaderboard(
  leaders: Leaders,
  io: Printer & Files,
): void {
  // Wrong: this throws away the scores that were passed in.
  leaders = load_scores(io);
  const names = [...leaders.keys()].sort();
  names.sort((a, b) => Number(leaders.get(b)) - Number(leaders.get(a)));
  io.print("Score  Name");
  for (const name of names) {
    const score = leaders.get(name);
    io.print(`${String(score).padStart(5)}  ${name}`);
  }
}
