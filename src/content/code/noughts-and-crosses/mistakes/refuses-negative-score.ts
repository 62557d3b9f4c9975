import type { Io } from "#lib/engines/io.ts";
import { load_scores } from "#lib/engines/noughts-and-crosses/index.ts";

export async function save_score(score: number, io: Io): Promise<void> {
  // Wrong: a total below zero is a real score.
  if (score < 0) {
    io.print("There is nothing to save.");
    return;
  }
  const name = await io.input("Enter your name: ");
  const leaders = load_scores(io);
  leaders.set(name, score);
  const text = JSON.stringify(Object.fromEntries(leaders), null, 2);
  io.writeFile("leaderboard.txt", text);
  io.print("Your score has been saved.");
}
