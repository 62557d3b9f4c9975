import { asPython } from "../show-value.ts";

/** A value in TypeScript's words, cut short where it is huge or circular. Strings have single quotes, as in Node. */
export function asTypeScript(value: unknown): string {
  let room = 1000;
  function list<T>(items: Iterable<T>, write: (item: T) => string): string {
    const parts: string[] = [];
    for (const item of items) {
      if (room-- <= 0) return [...parts, "…"].join(", ");
      parts.push(write(item));
    }
    return parts.join(", ");
  }
  function write(item: unknown, around: unknown[]): string {
    if (typeof item === "string") return asPython(item);
    if (typeof item === "bigint") return `${item}n`;
    if (typeof item === "function") return `<function ${item.name}>`;
    if (typeof item !== "object" || item === null || item instanceof Error)
      return String(item);
    if (item instanceof Promise) return "<Promise>";
    if (around.includes(item)) return "…";
    const inner = (part: unknown): string => write(part, [...around, item]);
    if (item instanceof Map)
      return `Map {${list(item, (pair) => pair.map(inner).join(" => "))}}`;
    if (item instanceof Set) return `Set {${list(item, inner)}}`;
    if (Symbol.iterator in item)
      return `[${list(item as Iterable<unknown>, inner)}]`;
    return `{${list(Object.entries(item), ([key, part]) => `${key}: ${inner(part)}`)}}`;
  }
  return write(value, []);
}
