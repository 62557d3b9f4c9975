import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PickFiles } from "./pick-files.tsx";
import type { Opening } from "./use-opening.ts";

/** The ways in: files, a folder, or pasted code. Its children are more buttons. */
export function Opener({
  opening: { open, notices, dragging },
  hasProgram,
  children,
}: {
  opening: Opening;
  hasProgram: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const [pasting, setPasting] = useState(false);
  const [pasted, setPasted] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), [pasting]);

  async function openPasted(): Promise<void> {
    if (!(await open(pasted))) return;
    setPasting(false);
    setPasted("");
  }

  return (
    <div class={`opener ${hasProgram ? "" : "empty"}`} data-dragging={dragging}>
      {!hasProgram && (
        <p>
          <strong>
            Open your Python file, drop it here, or paste your code.
          </strong>{" "}
          If it has helper modules or data files, choose them too. A folder or a
          zip of them will do.
        </p>
      )}
      <div class="controls">
        <PickFiles
          label={hasProgram ? "Open another" : "Open files"}
          primary={!hasProgram}
          onPick={open}
        />
        <PickFiles label="Open a folder" folder onPick={open} />
        <button
          type="button"
          aria-expanded={pasting}
          onClick={() => setPasting(!pasting)}
        >
          Paste code
        </button>
        {children}
      </div>
      {pasting && (
        <>
          <label class="field">
            Paste all of your program here
            <textarea
              ref={box}
              rows={8}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              autocorrect="off"
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </label>
          <div class="controls">
            <button
              type="button"
              class="primary"
              disabled={!pasted.trim()}
              onClick={openPasted}
            >
              Check this code
            </button>
          </div>
        </>
      )}
      <p class="notice" role="alert">
        {notices.join(" ")}
      </p>
    </div>
  );
}
