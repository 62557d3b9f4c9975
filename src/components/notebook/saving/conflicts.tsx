import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Conflict } from "#lib/notebook/work-import.ts";
import { DEMONSTRATION } from "#lib/notebook/work-store.ts";
import { readableText, titleOf } from "#lib/notebook/work-words.ts";

interface Props {
  conflicts: Conflict[];
  /** With the keys for which the student chose the file's text. */
  onImport(chosen: Set<string>): void;
  onCancel(): void;
}

const SIDES = [
  ["here", "Keep this browser's"],
  ["inFile", "Use the file's"],
] as const;

export function Conflicts({
  conflicts,
  onImport,
  onCancel,
}: Props): JSX.Element {
  const [chosen, setChosen] = useState(new Set<string>());
  const id = useId();
  const opening = useRef<HTMLParagraphElement>(null);
  useEffect(() => opening.current?.focus(), []);

  function choose(key: string, fromFile: boolean): void {
    const others = [...chosen].filter((other) => other !== key);
    setChosen(new Set(fromFile ? [...others, key] : others));
  }

  return (
    <div class="conflicts">
      <p ref={opening} tabIndex={-1}>
        Nothing has been imported yet. Where this browser and the file have
        different work, choose which to show. The other is kept: to reach it,
        press Undo in that cell, or Bring back the last files, until it shows.
      </p>
      {conflicts.length > 1 && (
        <div class="controls">
          <button
            type="button"
            onClick={() => setChosen(new Set(conflicts.map(({ key }) => key)))}
          >
            Choose the file's for all {conflicts.length}
          </button>
        </div>
      )}
      {conflicts.map(({ key, ...texts }) => (
        <fieldset key={key}>
          <legend>{titleOf(key)}</legend>
          {SIDES.map(([side, label]) => (
            <div key={side}>
              <label>
                <input
                  type="radio"
                  name={id + key}
                  checked={chosen.has(key) === (side === "inFile")}
                  onChange={() => choose(key, side === "inFile")}
                />
                {label}
                {texts[side].passed && (
                  <span class="hint">passed its last Check</span>
                )}
              </label>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
              <pre tabIndex={0}>{readableText(key, texts[side].code)}</pre>
            </div>
          ))}
          {key.startsWith(DEMONSTRATION) && (
            <p class="hint">
              The demonstration has no Undo of its own, so it keeps only the one
              that you choose.
            </p>
          )}
        </fieldset>
      ))}
      <div class="controls">
        <button type="button" class="primary" onClick={() => onImport(chosen)}>
          Import with these choices
        </button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </div>
  );
}
