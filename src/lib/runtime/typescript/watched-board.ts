import type { TraceEvent } from "../program.ts";

interface Watcher {
  /** Whether -1 means the last item, and an index past either end is an error. */
  likePython(): boolean;
  touched(event: TraceEvent): void;
}

/** The same board, which reports each cell that is read or written. */
export function watched(board: unknown[][], watcher: Watcher): unknown[][] {
  function watch<T>(list: T[], isRow: boolean): T[] {
    function use(
      kind: "read" | "write",
      key: string | symbol,
    ): string | symbol {
      let index =
        typeof key === "string" && key !== "" ? Number(key) : Number.NaN;
      if (!Number.isInteger(index)) return key;
      if (watcher.likePython()) {
        if (index < 0) index += list.length;
        if (index < 0 || index >= list.length) {
          const what = kind === "write" ? "list assignment" : "list";
          throw Object.assign(new Error(`${what} index out of range`), {
            name: "IndexError",
          });
        }
      }
      const row = isRow ? board.indexOf(proxy) : -1;
      if (row >= 0) watcher.touched({ kind, row, col: index });
      return String(index);
    }
    const proxy: T[] = new Proxy(list, {
      get: (_, key) => Reflect.get(list, use("read", key)),
      set: (_, key, value) => Reflect.set(list, use("write", key), value),
    });
    return proxy;
  }
  for (const [index, row] of board.entries())
    if (Array.isArray(row)) board[index] = watch(row, true);
  return watch(board, false);
}
