/** A student's saved work, and each way to change it. */

import {
  earlierOf,
  recordOf,
  showing,
  type Text,
  textsOf,
} from "./work-record.ts";
import { WorkStore } from "./work-store.ts";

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

  /** An edit of the text `before`. If another tab has saved something else since, that is kept for Undo. */
  edit(key: string, code: string, before: string): void {
    const old = this.get(key);
    const missed =
      old && old.code !== before
        ? [{ ...showing(old), order: this.nextOrder([key]) }]
        : [];
    this.#change(key, [...earlierOf(old), ...missed, { code }]);
  }

  /** Replaces the code in a way that can be undone. `initial` is what an unsaved cell shows. */
  replace(key: string, code: string, initial = code): void {
    this.#replace(key, code, initial, this.nextOrder([key]));
  }

  #replace(key: string, code: string, initial: string, order: number): void {
    const old = this.get(key);
    const shown = old ? showing(old) : { code: initial, loaded: true };
    if (shown.code !== code)
      this.#change(key, [
        ...earlierOf(old),
        { ...shown, order },
        { code, loaded: true },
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
    const back = this.#orders(keys).reduce((a, b) => Math.min(a, b), 0) - 1;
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
