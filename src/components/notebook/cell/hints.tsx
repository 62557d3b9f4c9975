import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  hints: string[];
  onSolution?(): void;
  onStepSolution?(): void;
}

/** One hint at a time, each giving more away, and the solution last. */
export function Hints({
  hints,
  onSolution,
  onStepSolution,
}: Props): JSX.Element {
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
      <div class="controls">
        <button
          type="button"
          hidden={!more && !onSolution}
          onClick={more ? () => setShown(shown + 1) : onSolution}
        >
          {more ? `Hint ${shown + 1} of ${hints.length}` : "Load the solution"}
        </button>
        {onStepSolution && (
          <button type="button" class="quiet" onClick={onStepSolution}>
            Step through the solution
          </button>
        )}
      </div>
    </div>
  );
}
