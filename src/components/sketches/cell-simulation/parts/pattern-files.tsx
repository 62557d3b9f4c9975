import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  fromLinkText,
  type Grid,
  MAX_PATTERN_TEXT,
  onSlide,
  parsePattern,
  toCoordinates,
  toLinkText,
  toRle,
} from "#lib/engines/cell-simulation/index.ts";
import { download } from "../../../ui/download.ts";
import { FieldInput } from "../../../ui/field-input.tsx";
import { OpenFile, readFile } from "../../../ui/open-file.tsx";
import type { SlideState } from "../use-slide.ts";

const LINK_PREFIX = "#board=";

/** Opens, drops, pastes, saves and links to patterns. One that is refused leaves the board alone. */
export function PatternFiles({ slide }: { slide: SlideState }): JSX.Element {
  const [message, setMessage] = useState("");
  const [pasted, setPasted] = useState("");
  const [link, setLink] = useState("");

  function load(what: string, read: () => Grid): void {
    try {
      slide.start(read());
      slide.clock.setPlaying(false);
      setMessage(`Loaded ${what}.`);
    } catch (error) {
      setMessage((error as Error).message);
    }
  }
  const loadText = (text: string, name: string): void =>
    load(name, () => onSlide(parsePattern(text)));
  const opening = {
    maxBytes: MAX_PATTERN_TEXT,
    onText: loadText,
    onProblem: setMessage,
  };

  useEffect(() => {
    const listening = new AbortController();
    const on = <Kind extends keyof WindowEventMap>(
      kind: Kind,
      listener: (event: WindowEventMap[Kind]) => void,
    ): void => addEventListener(kind, listener, listening);
    const followLink = (): void => {
      if (location.hash.startsWith(LINK_PREFIX))
        load("the link's board", () =>
          fromLinkText(location.hash.slice(LINK_PREFIX.length)),
        );
    };
    // After the slide's own first effect, which would replace the board with a random one.
    queueMicrotask(followLink);
    on("hashchange", followLink);
    on("dragover", (event) => event.preventDefault());
    on("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      readFile(file, opening);
    });
    on("paste", ({ target, clipboardData }) => {
      if (!(target as HTMLElement).matches("input, textarea"))
        loadText(clipboardData?.getData("text") ?? "", "what you pasted");
    });
    return () => listening.abort();
  }, []);

  const { grid } = slide.now;
  function makeLink(): void {
    const address = new URL(LINK_PREFIX + toLinkText(grid), location.href).href;
    setLink(address);
    setMessage("The link to this board is below.");
    navigator.clipboard?.writeText(address).then(
      () => setMessage("The link to this board is copied, and is below."),
      () => {},
    );
  }

  return (
    <>
      <div class="controls">
        <OpenFile label="Open a pattern" {...opening} />
        <button
          type="button"
          onClick={() =>
            download("pattern.rle", toRle(parsePattern(toRle(grid))))
          }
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
      <p class="pattern-message" role="status">
        {message}
      </p>
      {link && (
        <input
          type="text"
          aria-label="Link to the board"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <details class="panel">
        <summary>Paste a pattern</summary>
        <FieldInput
          field={{ kind: "lines", label: "The pattern's text" }}
          value={pasted}
          onChange={setPasted}
        />
        <button
          type="button"
          onClick={() => loadText(pasted, "what you pasted")}
        >
          Load it
        </button>
      </details>
    </>
  );
}
