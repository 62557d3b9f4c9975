import type { Value } from "./program.ts";

/** A value as Python would print it. */
export function asPython(value: Value | undefined): string {
  if (value === undefined || value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") {
    const quoted = JSON.stringify(value);
    if (value.includes("'") && !value.includes('"')) return quoted;
    const inside = quoted.slice(1, -1).replaceAll('\\"', '"');
    return `'${inside.replaceAll("'", "\\'")}'`;
  }
  if (Array.isArray(value)) return `[${value.map(asPython).join(", ")}]`;
  if ("dict" in value)
    return `{${value.dict.map((pair) => pair.map(asPython).join(": ")).join(", ")}}`;
  if ("tuple" in value) return `(${value.tuple.map(asPython).join(", ")})`;
  return "repr" in value ? value.repr : "canvas";
}
