import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** One hint at a time, each giving more away, and the solution last. */
export function Hints({
  hints,
  onSolution,
}: {
  hints: string[];
  onSolution(): void;
}): JSX.Element {
  const [shown, setShown] = useState(0);
  const more = shown < hints.length;
  return (
    <div class="hints">
      <ol aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            {hint
              .split("`")
              .map((piece, index) =>
                index % 2 ? <code key={index}>{piece}</code> : piece,
              )}
          </li>
        ))}
      </ol>
      <button
        type="button"
        onClick={more ? () => setShown(shown + 1) : onSolution}
      >
        {more ? `Hint ${shown + 1} of ${hints.length}` : "Load the solution"}
      </button>
    </div>
  );
}
