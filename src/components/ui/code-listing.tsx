import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Code, Token } from "#lib/demo/version.ts";

export interface LineLook {
  /** Left out altogether. */
  absent?: boolean;
  /** Shown as a bar of its length, unless it is the lit line. */
  covered?: boolean;
  mark?: "new" | "wrong" | "ruled-out";
}

interface Props {
  code: Pick<Code, "lines" | "long">;
  label: string;
  lit?: number;
  lookOf?(line: number): LineLook;
  /** Makes each line of code a button. */
  onPick?(line: number): void;
}

const textOf = (tokens: Token[]): string =>
  tokens.map(([text]) => text).join("");

/** A call inside a call has no space to wrap at, so a line may also break after an opening bracket. */
const breakable = (text: string): ComponentChildren =>
  text.split(/(?<=\()/).map((part) => [part, part.endsWith("(") && <wbr />]);

function Line({
  tokens,
  indent,
}: {
  tokens: Token[];
  indent: number;
}): JSX.Element {
  return (
    <code>
      <span class="indent">{textOf(tokens).slice(0, indent)}</span>
      {tokens.map(([piece, className], at) => (
        <span key={at} class={className}>
          {breakable(at === 0 ? piece.trimStart() : piece)}
        </span>
      ))}
    </code>
  );
}

/** Numbered code whose long lines wrap under their own indent, so that nothing scrolls sideways. */
export function CodeListing({
  code,
  label,
  lit = 0,
  lookOf,
  onPick,
}: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const item =
      box.querySelector<HTMLElement>("[aria-current]") ??
      box.querySelector<HTMLElement>(".new");
    if (!item) return;
    const top = item.offsetTop - box.scrollTop;
    if (
      top < item.offsetHeight ||
      top > box.clientHeight - 2 * item.offsetHeight
    )
      box.scrollTo(
        0,
        item.offsetTop - (box.clientHeight - item.offsetHeight) / 2,
      );
  }, [lit, code]);
  const span = code.long?.find(
    ({ first, last }) => first <= lit && lit <= last,
  );
  const { first, last } = span ?? { first: lit, last: lit };

  function item(tokens: Token[], index: number): JSX.Element | null {
    const line = index + 1;
    const { absent, covered, mark } = lookOf?.(line) ?? {};
    if (absent) return null;
    const text = textOf(tokens);
    const indent = Math.max(0, text.search(/\S/));
    const isLit = first <= line && line <= last;
    const content =
      covered && !isLit ? (
        <span class="covered" style={{ "--length": text.trim().length }} />
      ) : (
        <Line tokens={tokens} indent={indent} />
      );
    const isCode = tokens.some(
      ([piece, className]) =>
        piece.trim() !== "" && className !== "tok-comment",
    );
    return (
      <li
        key={line}
        data-line={line}
        class={mark}
        style={{ "--indent": indent }}
        aria-current={isLit ? "step" : undefined}
        aria-hidden={covered && !isLit}
      >
        {onPick && isCode ? (
          <button
            type="button"
            aria-label={`Line ${line}: ${text.trim()}`}
            onClick={() => onPick(line)}
          >
            {content}
          </button>
        ) : (
          content
        )}
      </li>
    );
  }

  return (
    <ol
      class="code-listing"
      aria-label={label}
      ref={list}
      tabIndex={onPick ? undefined : 0}
    >
      {code.lines.map(item)}
    </ol>
  );
}
