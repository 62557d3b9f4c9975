import type { Files, Printer } from "#lib/engines/io.ts";
import type { Leaders } from "#lib/engines/noughts-and-crosses/index.ts";

function is_leaderboard(saved: unknown): saved is object {
  if (typeof saved !== "object" || saved === null || Array.isArray(saved)) {
    return false;
  }
  for (const score of Object.values(saved)) {
    if (!Number.isSafeInteger(score)) {
      return false;
    }
  }
  return true;
}

export function load_scores(io: Printer & Files): Leaders {
  // Wrong: until a score has been saved, there is no such file to read.
  const text = io.readFile("leaderboard.txt");
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    saved = null;
  }
  if (!is_leaderboard(saved)) {
    io.print("leaderboard.txt is damaged, so no scores were loaded.");
    return new Map();
  }
  return new Map(Object.entries(saved));
}
