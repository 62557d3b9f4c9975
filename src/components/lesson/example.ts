import { type MemoryIo, memoryIo, OutOfInput } from "#lib/engines/memory-io.ts";
import { asPython as showValue } from "#lib/runtime/show-value.ts";
import { encode } from "#lib/runtime/typescript/values.ts";
import type { Field } from "../ui/field-input.tsx";
import type { Input } from "./inputs.ts";

interface Case<Name extends string = string> {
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

export function defineExample<Name extends string, Fn>(
  example: Example<Name, Fn>,
): Example {
  return example;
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
