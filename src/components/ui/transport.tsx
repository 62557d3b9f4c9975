import type { ComponentChildren, JSX } from "preact";

interface Props {
  index: number;
  last: number;
  go(index: number): void;
  /** More controls, which come first. */
  children?: ComponentChildren;
}

/** Back, Step and a slider, for anything that is a row of moments. */
export function Transport({ index, last, go, children }: Props): JSX.Element {
  return (
    <div class="controls transport">
      {children}
      <button type="button" onClick={() => go(Math.max(0, index - 1))}>
        Back
      </button>
      <button type="button" onClick={() => go(Math.min(last, index + 1))}>
        Step
      </button>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`Step ${index + 1} of ${last + 1}`}
        min={0}
        max={last}
        value={index}
        onInput={(event) => go(Number(event.currentTarget.value))}
      />
    </div>
  );
}
