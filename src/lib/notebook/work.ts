/** A student's saved work, and each way to change it. */

import {
  earlierOf,
  type Help,
  recordOf,
  showing,
  type Text,
  textsOf,
} from "./work-record.ts";
import { WorkStore } from "./work-store.ts";

/** One key changes at most this many characters, as Enter does with its indent. */
const KEYSTROKE = 8;

export class Work extends WorkStore {
  /** Undefined if this browser knows of none. */
  get exportedAt(): number | undefined {
    const at = this.note("last-export");
    return typeof at === "number" ? at : undefined;
  }

  get hasUnexported(): boolean {
    // Work with no date is older than any export that has one.
    return Object.values(this.all().readable).some(
      ({ changedAt = 1 }) => changedAt > (this.exportedAt ?? 0),
    );
  }

  #change(key: string, texts: Text[]): void {
    // A clock that has been put back must not hide a change.
    const now = Math.max(Date.now(), (this.exportedAt ?? 0) + 1);
    this.put(key, recordOf(texts, now));
  }

  #orders(keys: string[]): number[] {
    return keys
      .flatMap((key) => earlierOf(this.get(key)))
      .map(({ order = 0 }) => order);
  }

  /** The order for a text that Undo should bring back before any other of these keys. */
  nextOrder(keys: string[]): number {
    return this.#orders(keys).reduce(
      (next, order) => Math.max(next, order + 1),
      Date.now(),
    );
  }

  /** The order for a text that Undo should bring back after every other. */
  #lastOrder(keys: string[]): number {
    return this.#orders(keys).reduce((a, b) => Math.min(a, b), 0) - 1;
  }

  /** An edit of the text `before`. If another tab has saved something else since, that is kept for Undo. */
  edit(key: string, code: string, before: string): void {
    const old = this.get(key);
    const missed =
      old && old.code !== before
        ? [{ ...showing(old), order: this.nextOrder([key]) }]
        : [];
    const texts = textsOf(old);
    const edited = texts.find((text) => text.code === before);
    // Ctrl+Z or a paste can bring our code back in one go, which is not writing it.
    const broughtBack =
      Math.abs(code.length - before.length) > KEYSTROKE
        ? texts.find((text) => text.code === code)
        : undefined;
    const asLoaded =
      edited?.help && edited.loaded
        ? [{ ...edited, order: this.#lastOrder([key]) }]
        : [];
    this.#change(key, [
      ...asLoaded,
      ...earlierOf(old),
      ...missed,
      { code, help: (broughtBack ?? edited)?.help },
    ]);
  }

  /** Puts our code in a cell, as `replace` does. One try at the puzzle takes the place of the last, so one Undo is enough. */
  loadHelp(key: string, help: Help, initial: string): void {
    const old = this.get(key);
    const { code } = help;
    if (old?.loaded && old.help?.from === "puzzle" && !old.passed)
      this.#change(key, [...earlierOf(old), { code, loaded: true, help }]);
    else this.#replace(key, code, initial, this.nextOrder([key]), help);
  }

  /** Replaces the code in a way that can be undone. `initial` is what an unsaved cell shows. */
  replace(key: string, code: string, initial = code): void {
    this.#replace(key, code, initial, this.nextOrder([key]));
  }

  #replace(
    key: string,
    code: string,
    initial: string,
    order: number,
    help?: Help,
  ): void {
    const old = this.get(key);
    const shown = old ? showing(old) : { code: initial, loaded: true };
    if (shown.code !== code)
      this.#change(key, [
        ...earlierOf(old),
        { ...shown, order },
        { code, loaded: true, help },
      ]);
  }

  /** Gives each key its original text, as one step for Undo. */
  reset(originals: Record<string, string>): void {
    const order = this.nextOrder(Object.keys(originals));
    for (const [key, original] of Object.entries(originals))
      this.#replace(key, original, original, order);
  }

  canUndo(...keys: string[]): boolean {
    return this.#orders(keys).length > 0;
  }

  /** Takes back the last step among these keys. What showed goes to the back of the line, so that Undo loses nothing either. */
  undo(...keys: string[]): void {
    const steps = keys.flatMap((key) => {
      const texts = textsOf(this.get(key));
      return texts.length > 1
        ? [{ key, texts, order: texts[texts.length - 2].order ?? 0 }]
        : [];
    });
    const latest = Math.max(...steps.map(({ order }) => order));
    const back = this.#lastOrder(keys);
    for (const { key, texts, order } of steps) {
      if (order !== latest) continue;
      const shown = texts.pop() as Text;
      this.#change(key, [{ ...shown, order: back }, ...texts]);
    }
  }

  recordMarks(
    key: string,
    code: string,
    passed: boolean,
    passedWith?: string,
  ): void {
    const old = this.get(key);
    if (old?.code !== code) return;
    if (old.passed !== passed || old.passedWith !== passedWith)
      this.#change(key, [
        ...earlierOf(old),
        { ...showing(old), passed, passedWith },
      ]);
  }
}
