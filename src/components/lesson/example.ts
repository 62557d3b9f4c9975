import { type MemoryIo, memoryIo, OutOfInput } from "#lib/engines/memory-io.ts";
import { asPython as showValue } from "#lib/runtime/show-value.ts";
import { encode } from "#lib/runtime/typescript/values.ts";
import type { Field } from "../ui/field-input.tsx";

export type Input<Name extends string = string> = Record<Name, string>;

export interface Case<Name extends string = string> {
  label: string;
  input: Input<Name>;
  /** Fixed text. A case whose result is random has none. */
  expected?: string;
}

export interface Example<Name extends string = string, Fn = unknown> {
  fields: Record<Name, Field>;
  cases: Case<NoInfer<Name>>[];
  solution: Fn;
  /** Wrong versions of the function, by the label to show. */
  mistakes?: Record<string, NoInfer<Fn>>;
  /** The answers and files that the function finds. */
  given?(input: Input<Name>): Parameters<typeof memoryIo>[0];
  run(fn: Fn, input: Input<Name>, io: MemoryIo): void | Promise<void>;
}

const MAX_TEXT_LENGTH = 20_000;

export function defineExample<Name extends string, Fn>(
  example: Example<Name, Fn>,
): Example {
  return example;
}

/** The case that was written for exactly this input, if there is one. */
export function caseFor(example: Example, input: Input): Case | undefined {
  return example.cases.find((candidate) =>
    Object.keys(example.fields).every(
      (name) => candidate.input[name] === input[name],
    ),
  );
}

function fieldProblem(field: Field, value: string): string | undefined {
  if (value.length > MAX_TEXT_LENGTH) {
    return `${field.label} is longer than the ${MAX_TEXT_LENGTH.toLocaleString("en")} characters that this panel takes.`;
  }
  if (field.kind !== "number") return undefined;
  const number = value === "" ? Number.NaN : Number(value);
  const fits =
    field.min <= number &&
    number <= field.max &&
    (field.step || Number.isInteger(number));
  return fits
    ? undefined
    : `${field.label} must be a ${field.step ? "" : "whole "}number from ${field.min} to ${field.max}.`;
}

export function inputProblem(
  example: Example,
  input: Input,
): string | undefined {
  return Object.entries(example.fields)
    .map(([name, field]) => fieldProblem(field, input[name]))
    .find(Boolean);
}

/** All that the example prints, ending with its error if it stops on one. */
export async function runExample(
  example: Example,
  fn: unknown,
  input: Input,
): Promise<string> {
  const io = memoryIo(example.given?.(input));
  try {
    await example.run(fn, input, io);
  } catch (error) {
    io.print(
      error instanceof OutOfInput ? `\n(${error.message})` : String(error),
    );
  }
  return io.output;
}

/** A value as Python would print it. */
export function asPython(value: unknown): string {
  return showValue(encode(value));
}

/** Fixed text, one argument a line. */
export function lines(...text: string[]): string {
  return text.map((line) => `${line}\n`).join("");
}
