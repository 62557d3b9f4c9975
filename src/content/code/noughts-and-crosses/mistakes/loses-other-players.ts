import type { Io } from "#lib/engines/io.ts";

export async function save_score(score: number, io: Io): Promise<void> {
  const name = await io.input("Enter your name: ");
  // Wrong: this starts with no scores, when it should load the old ones.
  const leaders = new Map<string, number>();
  leaders.set(name, score);
  const text = JSON.stringify(Object.fromEntries(leaders), null, 2);
  io.writeFile("leaderboard.txt", text);
  io.print("Your score has been saved.");
}
