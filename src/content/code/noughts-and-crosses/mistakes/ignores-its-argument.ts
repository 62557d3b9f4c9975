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
  io.print("Score  Name");
  for (const [name, score] of leaders) {
    io.print(`${String(score).padStart(5)}  ${name}`);
  }
}
