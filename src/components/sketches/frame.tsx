import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { siteUrl } from "#lib/site-url.ts";
import { useFullScreen } from "./use-full-screen.ts";

export interface FrameProps {
  title: string;
  /** The sketch's file under this folder, without its ending. */
  source: string;
  /** How to operate it. */
  help?: string;
  children?: ComponentChildren;
}

export function Frame({
  title,
  source,
  help,
  children,
}: FrameProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const [full, setFull] = useFullScreen(card);
  return (
    <section
      ref={card}
      class="card sketch not-content"
      aria-label={title}
      data-pagefind-ignore
    >
      {children}
      <p class="sketch-footer">
        {help && <span class="sketch-help">{help}</span>}
        <a
          href={siteUrl(`source/${source}/`)}
          aria-label={`Read the source of: ${title}`}
        >
          Read the source
        </a>
        <button type="button" onClick={() => setFull(!full)}>
          {full ? "Leave full screen" : "Full screen"}
        </button>
      </p>
    </section>
  );
}
