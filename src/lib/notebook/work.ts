/** A student's saved work. Each cell has a key of its own, so tabs cannot undo each other. */

export const PREFIX = "cells-and-crosses:work:";
export const VERSION = 1;
const MAX_EARLIER = 30;

export interface Saved {
  version: typeof VERSION;
  code: string;
  /** What was replaced, oldest first, for Undo. */
  earlier: string[];
  /** This very code got full marks. */
  passed?: boolean;
  /** Opaque here, and travels with `passed`: what else those marks relied on. */
  passedWith?: string;
}

export type Problem = "blocked" | "full" | "unreadable";

export function isSaved(value: unknown): value is Saved {
  const { version, code, earlier } = Object(value);
  return (
    version === VERSION &&
    typeof code === "string" &&
    Array.isArray(earlier) &&
    earlier.every((old) => typeof old === "string")
  );
}

function parsed(raw: string): Saved | undefined {
  try {
    const value = JSON.parse(raw);
    return isSaved(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function remembering(
  earlier: string[],
  more: (string | undefined)[],
  current: string,
): string[] {
  const all = [...earlier, ...more].filter(
    (code): code is string => code !== undefined && code !== current,
  );
  return all
    .filter((code, index) => all.lastIndexOf(code) === index)
    .slice(-MAX_EARLIER);
}

export class Work {
  /** What could not be stored, and why. It lasts as long as the page. */
  readonly #unsaved = new Map<string, { saved: Saved; problem: Problem }>();
  readonly #listeners = new Set<() => void>();
  readonly #storage: () => Storage;

  /** A function, because merely naming blocked storage throws. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  #stored(key: string): { saved?: Saved; problem?: Problem } {
    try {
      const raw = this.#storage().getItem(PREFIX + key);
      const saved = raw === null ? undefined : parsed(raw);
      return raw !== null && !saved ? { problem: "unreadable" } : { saved };
    } catch {
      return { problem: "blocked" };
    }
  }

  get(key: string): Saved | undefined {
    return this.#unsaved.get(key)?.saved ?? this.#stored(key).saved;
  }

  problem(key: string): Problem | undefined {
    return this.#unsaved.get(key)?.problem ?? this.#stored(key).problem;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Every key with work, and the raw text of each that cannot be read. */
  all(): {
    readable: Record<string, Saved>;
    unreadable: Record<string, string>;
  } {
    const raw = new Map<string, string>();
    try {
      for (const [key, text] of Object.entries(this.#storage())) {
        if (key.startsWith(PREFIX)) raw.set(key.slice(PREFIX.length), text);
      }
    } catch {
      // Blocked storage holds nothing.
    }
    const keys = [...new Set([...raw.keys(), ...this.#unsaved.keys()])].sort();
    return {
      readable: Object.fromEntries(
        keys.flatMap((key) =>
          this.get(key) ? [[key, this.get(key) as Saved]] : [],
        ),
      ),
      unreadable: Object.fromEntries(
        [...raw].filter(([, text]) => !parsed(text)),
      ),
    };
  }

  #put(key: string, change: Omit<Saved, "version">): void {
    const saved: Saved = { version: VERSION, ...change };
    const stored = this.#stored(key);
    let { problem } = stored;
    // While this tab could not save, another may have.
    if (this.#unsaved.has(key))
      saved.earlier = remembering(
        stored.saved ? [stored.saved.code] : [],
        saved.earlier,
        saved.code,
      );
    try {
      if (!problem)
        this.#storage().setItem(PREFIX + key, JSON.stringify(saved));
    } catch {
      problem = "full";
    }
    if (problem) this.#unsaved.set(key, { saved, problem });
    else this.#unsaved.delete(key);
    this.changed();
  }

  /** An edit of the text `before`. If another tab has saved something else since, that is kept for Undo. */
  edit(key: string, code: string, before: string): void {
    const old = this.get(key);
    this.#put(key, {
      code,
      earlier: remembering(
        old?.earlier ?? [],
        old?.code === before ? [] : [old?.code],
        code,
      ),
    });
  }

  /** Replaces the code in a way that can be undone. `initial` is what an unsaved cell shows. */
  replace(
    key: string,
    code: string,
    initial?: string,
    more: Partial<Saved> = {},
  ): void {
    const old = this.get(key);
    const earlier = remembering(
      [...(more.earlier ?? []), ...(old?.earlier ?? [])],
      [old?.code ?? initial],
      code,
    );
    const { passed, passedWith } =
      old?.code === code && old.passed ? old : more;
    this.#put(key, { code, earlier, passed, passedWith });
  }

  /** The present code goes to the back of the line, so that Undo loses nothing either. */
  undo(key: string): void {
    const old = this.get(key);
    const code = old?.earlier.at(-1);
    if (old && code !== undefined)
      this.#put(key, {
        code,
        earlier: remembering([old.code], old.earlier, code),
      });
  }

  recordMarks(
    key: string,
    code: string,
    passed: boolean,
    passedWith?: string,
  ): void {
    const old = this.get(key);
    if (old?.code === code) this.#put(key, { ...old, passed, passedWith });
  }

  /** Moves what cannot be read to a key of its own, where export still finds it. */
  setAside(key: string): void {
    try {
      const storage = this.#storage();
      storage.setItem(
        `${PREFIX}${key}/set-aside-${Date.now()}`,
        storage.getItem(PREFIX + key) ?? "",
      );
      storage.removeItem(PREFIX + key);
    } catch {
      return;
    }
    const pending = this.#unsaved.get(key);
    if (pending) this.#put(key, pending.saved);
    this.changed();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
