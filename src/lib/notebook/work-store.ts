/** Where saved work lies. Each cell has a key of its own, so tabs cannot undo each other. */

import {
  isSaved,
  recordOf,
  type Saved,
  textsOf,
  VERSION,
} from "./work-record.ts";

const SITE = "cells-and-crosses:";
export const PREFIX = `${SITE}work:`;
/** Starts the key of a demonstration's file, which is plain text with no earlier texts. */
export const DEMONSTRATION = "file:";

export type Problem = "blocked" | "full" | "unreadable";
type Note = "last-export" | "last-import" | "last-copy" | `help:${string}`;

function nameOf(key: string): string {
  return (key.startsWith(DEMONSTRATION) ? SITE : PREFIX) + key;
}

function parsed(key: string, raw: string): Saved | undefined {
  if (key.startsWith(DEMONSTRATION))
    return { version: VERSION, code: raw, earlier: [] };
  try {
    const value = JSON.parse(raw);
    return isSaved(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export class WorkStore {
  /** What could not be stored, and why. It lasts as long as the page. */
  readonly #unsaved = new Map<string, { saved: Saved; problem: Problem }>();
  readonly #unsavedNotes = new Map<Note, unknown>();
  readonly #listeners = new Set<() => void>();
  readonly #storage: () => Storage;

  /** A function, because merely naming blocked storage throws. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  #stored(key: string): { saved?: Saved; problem?: Problem } {
    try {
      const raw = this.#storage().getItem(nameOf(key));
      const saved = raw === null ? undefined : parsed(key, raw);
      return raw !== null && !saved ? { problem: "unreadable" } : { saved };
    } catch {
      return { problem: "blocked" };
    }
  }

  get(key: string): Saved | undefined {
    const stored = this.#stored(key).saved;
    const unsaved = this.#unsaved.get(key)?.saved;
    // While this tab could not save, another may have.
    return stored && unsaved
      ? recordOf([...textsOf(stored), ...textsOf(unsaved)], unsaved.changedAt)
      : (unsaved ?? stored);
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
      for (const [name, text] of Object.entries(this.#storage())) {
        if (name.startsWith(PREFIX)) raw.set(name.slice(PREFIX.length), text);
        if (name.startsWith(SITE + DEMONSTRATION))
          raw.set(name.slice(SITE.length), text);
      }
    } catch {
      // Blocked storage holds nothing.
    }
    const keys = [...new Set([...raw.keys(), ...this.#unsaved.keys()])].sort();
    return {
      readable: Object.fromEntries(
        keys.flatMap((key) => {
          const saved = this.get(key);
          return saved ? [[key, saved]] : [];
        }),
      ),
      unreadable: Object.fromEntries(
        [...raw].filter(([key, text]) => !parsed(key, text)),
      ),
    };
  }

  #write(key: string, saved: Saved): void {
    const [storage, name] = [this.#storage(), nameOf(key)];
    if (!key.startsWith(DEMONSTRATION))
      storage.setItem(name, JSON.stringify(saved));
    else if (saved.code) storage.setItem(name, saved.code);
    else storage.removeItem(name);
  }

  /** `saved` must be made from what `get` gives now, or that is lost. */
  put(key: string, saved: Saved): void {
    let { problem } = this.#stored(key);
    try {
      if (!problem) this.#write(key, saved);
    } catch {
      problem = "full";
    }
    if (problem) this.#unsaved.set(key, { saved, problem });
    else this.#unsaved.delete(key);
    this.changed();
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
    if (pending) this.put(key, pending.saved);
    this.changed();
  }

  /** A fact that is not itself work, and is not exported. */
  note(name: Note): unknown {
    if (this.#unsavedNotes.has(name)) return this.#unsavedNotes.get(name);
    try {
      return JSON.parse(this.#storage().getItem(SITE + name) ?? "");
    } catch {
      return undefined;
    }
  }

  /** Says whether the note will outlast the page. */
  setNote(name: Note, value: unknown): boolean {
    try {
      // The old note is untrue now, even if the new one does not fit.
      this.#storage().removeItem(SITE + name);
      if (value !== undefined)
        this.#storage().setItem(SITE + name, JSON.stringify(value));
      this.#unsavedNotes.delete(name);
    } catch {
      this.#unsavedNotes.set(name, value);
    }
    this.changed();
    return !this.#unsavedNotes.has(name);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
