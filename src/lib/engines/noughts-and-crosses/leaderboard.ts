import type { Files, Io, Printer } from "../io.ts";

export const LEADERBOARD_FILE = "leaderboard.txt";

/** Name to score. Unlike a plain object, a Map takes any name as a key. */
export type Leaders = Map<string, number>;

/** Return the saved scores, or null if the file is damaged. */
export function read_leaderboard(io: Files): Leaders | null {
  let saved: unknown;
  try {
    if (!io.exists(LEADERBOARD_FILE)) {
      return new Map();
    }
    const text = io.readFile(LEADERBOARD_FILE).trim();
    saved = text === "" ? {} : JSON.parse(text);
  } catch {
    return null;
  }

  // Valid JSON is not always a leaderboard: it might be [1, 2].
  if (typeof saved !== "object" || saved === null || Array.isArray(saved)) {
    return null;
  }
  if (!Object.values(saved).every(Number.isSafeInteger)) {
    return null;
  }
  return new Map(Object.entries(saved));
}

/** Return the leaderboard as a Map of name to score. */
export function load_scores(io: Printer & Files): Leaders {
  const leaders = read_leaderboard(io);
  if (leaders === null) {
    io.print(`${LEADERBOARD_FILE} is damaged, so no scores were loaded.`);
    return new Map();
  }
  return leaders;
}

/** Ask for the player's name and record their score. */
export async function save_score(score: number, io: Io): Promise<void> {
  let name = "";
  while (name === "") {
    name = (await io.input("Enter your name: ")).trim();
  }

  const leaders = read_leaderboard(io);
  if (leaders === null) {
    io.print(`${LEADERBOARD_FILE} is damaged, so your score was not saved.`);
    io.print("Repair or remove the file, then save again.");
    return;
  }
  leaders.set(name, score);

  try {
    const text = JSON.stringify(Object.fromEntries(leaders), null, 2);
    io.writeFile(LEADERBOARD_FILE, text);
  } catch {
    io.print(`Your score could not be written to ${LEADERBOARD_FILE}.`);
    return;
  }
  io.print("Your score has been saved.");
}

/** Print the names and scores, highest score first. */
export function display_leaderboard(leaders: Leaders, io: Printer): void {
  if (leaders.size === 0) {
    io.print("The leaderboard is empty.");
    return;
  }

  const entries = [...leaders];
  entries.sort(([a], [b]) => (a < b ? -1 : 1)); // by name,
  entries.sort(([, a], [, b]) => b - a); // then by score

  io.print("Score  Name");
  for (const [name, score] of entries) {
    // A terminal would obey control characters, so show them as "?".
    const shown = name.replace(/\p{Cc}/gu, "?");
    io.print(`${String(score).padStart(5)}  ${shown}`);
  }
}
