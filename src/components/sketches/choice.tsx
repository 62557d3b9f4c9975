import type { JSX } from "preact";

interface Props {
  label: string;
  options: string[];
  /** A first option, whose value is "". */
  none?: string;
  value: string;
  onChange(value: string): void;
}

export function Choice({
  label,
  options,
  none,
  value,
  onChange,
}: Props): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {none && <option value="">{none}</option>}
      {options.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}
