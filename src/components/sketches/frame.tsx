import type { ComponentChildren, JSX } from "preact";
import { siteUrl } from "#lib/site-url.ts";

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
  return (
    <section
      class="card sketch not-content"
      aria-label={title}
      data-pagefind-ignore
    >
      {children}
      <p class="sketch-footer">
        <span>{help}</span>
        <a
          href={siteUrl(`source/${source}/`)}
          aria-label={`Read the source of: ${title}`}
        >
          Read the source
        </a>
      </p>
    </section>
  );
}
