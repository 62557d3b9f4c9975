import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  toCoordinates,
  toLinkText,
  toRle,
} from "#lib/engines/cell-simulation/index.ts";
import { download } from "../../../ui/download.ts";
import { FieldInput } from "../../../ui/field-input.tsx";
import { OpenFile } from "../../../ui/open-file.tsx";
import type { SlideState } from "../use-slide.ts";
import { linkTo, useOpening } from "./use-opening.ts";

/** Opens, saves and links to patterns. */
export function PatternFiles({ slide }: { slide: SlideState }): JSX.Element {
  const { message, opening, openPasted } = useOpening(slide);
  const [pasted, setPasted] = useState("");
  const [link, setLink] = useState<{ board: string; copied?: boolean }>();
  const { grid } = slide.now;

  // A file can be dropped or pasted far from here.
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (message?.refused) status.current?.scrollIntoView({ block: "nearest" });
  }, [message]);

  function makeLink(): void {
    const board = toLinkText(grid);
    slide.clock.setPlaying(false);
    setLink({ board });
    navigator.clipboard?.writeText(linkTo(board)).then(
      () => setLink({ board, copied: true }),
      () => {},
    );
  }
  const linkIsCurrent = link?.board === toLinkText(grid);
  useEffect(() => {
    if (!linkIsCurrent) setLink(undefined);
  }, [linkIsCurrent]);

  return (
    <>
      <div class="controls">
        <OpenFile label="Open a pattern" {...opening} />
        <button
          type="button"
          onClick={() => download("pattern.rle", toRle(grid))}
        >
          Save as RLE
        </button>
        <button
          type="button"
          onClick={() => download("cells.dat", toCoordinates(grid))}
        >
          Save as coordinates
        </button>
        <button type="button" onClick={makeLink}>
          Copy a link
        </button>
      </div>
      {link && linkIsCurrent && (
        <label class="field" aria-live="polite">
          {link.copied ? "Link to the board (copied)" : "Link to the board"}
          <input
            type="text"
            readOnly
            value={linkTo(link.board)}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      <p
        ref={status}
        class={message?.refused ? "pattern-message refused" : "pattern-message"}
        role="status"
      >
        {message?.text}
      </p>
      <details class="panel">
        <summary>Paste a pattern</summary>
        <FieldInput
          field={{ kind: "lines", label: "The pattern's text" }}
          value={pasted}
          onChange={setPasted}
        />
        <button type="button" onClick={() => openPasted(pasted)}>
          Load it
        </button>
      </details>
    </>
  );
}
