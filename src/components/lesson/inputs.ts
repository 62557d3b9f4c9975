/** What a student has put into the fields of a sketch or an example. */

import type { Field } from "../ui/field-input.tsx";

export type Input<Name extends string = string> = Record<Name, string>;

interface WithFields {
  fields: Record<string, Field>;
  problem?(input: Input): string | undefined;
}

const MAX_TEXT_LENGTH = 20_000;

/** The case that was written for exactly this input, if there is one. */
export function caseFor<Case extends { input: Input }>(
  example: WithFields & { cases: Case[] },
  input: Input,
): Case | undefined {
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
  example: WithFields,
  input: Input,
): string | undefined {
  return (
    Object.entries(example.fields)
      .map(([name, field]) => fieldProblem(field, input[name]))
      .find(Boolean) ?? example.problem?.(input)
  );
}
