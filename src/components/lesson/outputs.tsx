import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { markDifference } from "#lib/pictures/difference.ts";
import { escapeHtml } from "#lib/pictures/escape.ts";

interface Props {
  /** Undefined where none was written for this input. */
  expected?: string;
  /** Undefined until something has run. */
  actual?: string;
  whyNoExpected: string;
  whyNoActual: string;
  actualLabel?: string;
}

function Panel({
  label,
  html,
  lines,
}: {
  label: string;
  html: string;
  lines: number;
}): JSX.Element {
  const text = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const firstMark = text.current?.querySelector("mark");
    text.current?.scrollTo(
      0,
      (firstMark?.offsetTop ?? 0) - text.current.clientHeight / 2,
    );
  }, [html]);
  return (
    <figure class="output">
      <figcaption>{label}</figcaption>
      <pre
        ref={text}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        style={{ minHeight: `min(36rem, ${lines}lh + 1.5rem + 2px)` }}
        dangerouslySetInnerHTML={{ __html: html }}
      />
    </figure>
  );
}

function Badge({ expected, actual }: Props): JSX.Element {
  if (actual === undefined) return <span class="badge">Not run</span>;
  if (expected === undefined)
    return <span class="badge">Nothing to compare with</span>;
  if (expected === actual) return <span class="badge good">✓ Matches</span>;
  return (
    <>
      <span class="badge bad">✗ Differs</span>
      <span class="hint">
        Differences are marked. There, · is a space and ↵ ends a line.
      </span>
    </>
  );
}

/** Expected and actual output side by side, under a badge that compares them. */
export function Outputs(props: Props): JSX.Element {
  const {
    expected,
    actual,
    whyNoExpected,
    whyNoActual,
    actualLabel = "Live result",
  } = props;
  const shown = (text: string | undefined, reason: string): string =>
    text === undefined ? `<i>${escapeHtml(reason)}</i>` : escapeHtml(text);
  const html =
    expected !== undefined && actual !== undefined
      ? markDifference(expected, actual)
      : {
          expected: shown(expected, whyNoExpected),
          actual: shown(actual, whyNoActual),
        };
  const lines = expected?.match(/\n/g)?.length ?? 1;
  return (
    <>
      <p class="verdict" role="status">
        <Badge {...props} />
      </p>
      <div class="outputs">
        <Panel label="Expected" html={html.expected} lines={lines} />
        <Panel label={actualLabel} html={html.actual} lines={lines} />
      </div>
    </>
  );
}
