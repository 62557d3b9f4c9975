import type { Io } from "#lib/engines/io.ts";

export async function save_score(score: number, io: Io): Promise<void> {
  const name = await io.input("Enter your name: ");
  // Wrong: the old scores were never loaded.
  const leaders = { [name]: score };
  io.writeFile("leaderboard.txt", JSON.stringify(leaders, null, 2));
  io.print("Your score has been saved.");
}
