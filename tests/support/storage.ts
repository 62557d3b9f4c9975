import { Work } from "#lib/notebook/work.ts";

/** A localStorage that can be made full, and a way to open a tab on it. */
export function storageOf(items = {}) {
  const methods = {
    full: false,
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem(key, text) {
      if (methods.full) throw new Error("quota");
      storage[key] = text;
    },
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), items);
  return { storage, methods, open: () => new Work(() => storage) };
}
