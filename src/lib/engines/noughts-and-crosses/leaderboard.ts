import type { Files, Io, Printer } from "../io.ts";

export const LEADERBOARD_FILE = "leaderboard.txt";

/** Name to score. Unlike a plain object, a Map takes any name as a key. */
export type Leaders = Map<string, number>;

/** Return a file's text, or "" if there is no such file. */
export function read_text(file_name: string, io: Files): string {
  if (io.exists(file_name)) {
    return io.readFile(file_name);
  }
  return "";
}

/** Replace a file's text, or leave the file as it was. */
export function write_text(file_name: string, text: string, io: Files): void {
  // writeFile writes all of the text or none of it, so it needs no draft.
  io.writeFile(file_name, text);
}

/** Return true if saved is an object of whole numbers. */
export function is_leaderboard(saved: unknown): saved is object {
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

/** Return the saved scores, or null if the file is damaged. */
export function read_leaderboard(io: Files): Leaders | null {
  let saved: unknown;
  try {
    const text = read_text(LEADERBOARD_FILE, io).trim();
    if (text === "") {
      return new Map(); // Nobody has saved a score yet.
    }
    saved = JSON.parse(text);
  } catch {
    return null;
  }

  // Valid JSON is not always a leaderboard: it might be [1, 2].
  if (!is_leaderboard(saved)) {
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

  const text = JSON.stringify(Object.fromEntries(leaders), null, 2);
  try {
    write_text(LEADERBOARD_FILE, text, io);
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

  const names = [...leaders.keys()].sort(); // by name,
  names.sort((a, b) => Number(leaders.get(b)) - Number(leaders.get(a))); // then by score

  io.print("Score  Name");
  for (const name of names) {
    const score = leaders.get(name);
    io.print(`${String(score).padStart(5)}  ${printable(name)}`);
  }
}

/** Return the text with "?" for each character that a terminal would obey. */
export function printable(text: string): string {
  let shown = "";
  for (const character of text) {
    // Every character has a number. These ones are commands, such as "beep".
    const code = character.charCodeAt(0);
    if (code < 32 || (127 <= code && code < 160)) {
      shown += "?";
    } else {
      shown += character;
    }
  }
  return shown;
}
