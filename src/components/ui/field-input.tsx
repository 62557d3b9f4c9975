import type { JSX } from "preact";

export type Field = { label: string } & (
  | { kind: "number"; min: number; max: number; step?: number }
  | { kind: "line" | "lines" | "noughts" | "cells" }
  | { kind: "choice"; choices: string[] }
);

interface Props {
  field: Field;
  value: string;
  onChange(value: string): void;
}

export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  // In small letters Preact would set the property of that name, for which "off" counts as true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

const CYCLES = { noughts: ".XO", cells: ".O" };
const WORDS: Record<keyof typeof CYCLES, Record<string, string>> = {
  noughts: { ".": "empty", X: "X", O: "O" },
  cells: { ".": "dead", O: "alive" },
};

/** A board whose value is one character a cell, with "/" between rows. */
function BoardInput({
  field,
  value,
  onChange,
  kind,
}: Props & { kind: keyof typeof CYCLES }): JSX.Element {
  const cols = value.split("/")[0].length;
  const cycle = CYCLES[kind];
  const cells = [...value];
  return (
    <fieldset class="field">
      <legend>{field.label}</legend>
      <div class={`board-input ${kind}`} style={{ "--cols": cols }}>
        {cells.map((cell, index) =>
          cell === "/" ? null : (
            <button
              type="button"
              key={index}
              data-cell={cell}
              aria-label={`Row ${Math.floor(index / (cols + 1))}, column ${index % (cols + 1)}: ${WORDS[kind][cell]}`}
              onClick={() =>
                onChange(
                  cells
                    .with(
                      index,
                      cycle[(cycle.indexOf(cell) + 1) % cycle.length],
                    )
                    .join(""),
                )
              }
            >
              {kind === "noughts" && cell !== "." ? cell : ""}
            </button>
          ),
        )}
      </div>
    </fieldset>
  );
}

export function FieldInput(props: Props): JSX.Element {
  const { field, value, onChange } = props;
  if (field.kind === "noughts" || field.kind === "cells") {
    return <BoardInput {...props} kind={field.kind} />;
  }
  const bound = {
    value,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: one of the four controls is always inside
    <label class={`field ${field.kind}`}>
      {field.label}
      {field.kind === "number" && (
        <input
          type="number"
          min={field.min}
          max={field.max}
          step={field.step}
          {...bound}
        />
      )}
      {field.kind === "line" && <input type="text" {...VERBATIM} {...bound} />}
      {field.kind === "lines" && <textarea rows={5} {...VERBATIM} {...bound} />}
      {field.kind === "choice" && (
        <select {...bound}>
          {field.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      )}
    </label>
  );
}
