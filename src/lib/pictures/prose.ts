import { html } from "htm/preact";
import type { VNode } from "preact";

/** A message, with what it has between backticks set as code. All of it stays text. */
export function prose(message: string): (string | VNode)[] {
  return message
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}
