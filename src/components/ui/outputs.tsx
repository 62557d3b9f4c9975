import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { markDifference } from "#lib/pictures/difference.ts";

interface Props {
  /** Undefined where none was written for this input. */
  expected?: string;
  /** Undefined until something has run. */
  actual?: string;
  whyNoExpected: string;
  whyNoActual: string;
  actualLabel?: string;
  /** What `actual` came from has changed since. */
  outOfDate?: boolean;
  /** Other output than the expected may be just as right. */
  mayDiffer?: boolean;
  /** Why a match proves little. */
  caveat?: string;
}

function Panel({
  label,
  children,
  lines,
}: {
  label: string;
  children: ComponentChildren;
  lines: number;
}): JSX.Element {
  const text = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const firstMark = text.current?.querySelector("mark");
    text.current?.scrollTo(
      0,
      (firstMark?.offsetTop ?? 0) - text.current.clientHeight / 2,
    );
  }, [children]);
  return (
    <figure class="output">
      <figcaption>{label}</figcaption>
      <pre
        ref={text}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        style={{ minHeight: `min(36rem, ${lines}lh + 1.5rem + 2px)` }}
      >
        {children}
      </pre>
    </figure>
  );
}

function Badge({
  expected,
  actual,
  outOfDate,
  mayDiffer,
  caveat,
}: Props): JSX.Element {
  if (actual === undefined) return <span class="badge">Not run</span>;
  if (outOfDate) return <span class="badge">Out of date</span>;
  if (expected === undefined)
    return <span class="badge">Nothing to compare with</span>;
  if (expected === actual && caveat)
    return (
      <>
        <span class="badge">The same on this one example</span>
        <span class="hint">{caveat}</span>
      </>
    );
  if (expected === actual) return <span class="badge good">✓ Matches</span>;
  if (mayDiffer)
    return (
      <>
        <span class="badge">Not the same as ours</span>
        <span class="hint">
          It need not match exactly. Check says whether it is right.
        </span>
      </>
    );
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
    mayDiffer,
  } = props;
  // Kept between renders, so that a panel scrolls to a difference only when its text changes.
  const shown = useMemo(
    () =>
      expected !== undefined && actual !== undefined && !mayDiffer
        ? markDifference(expected, actual)
        : {
            expected: expected ?? <i>{whyNoExpected}</i>,
            actual: actual ?? <i>{whyNoActual}</i>,
          },
    [expected, actual, whyNoExpected, whyNoActual, mayDiffer],
  );
  const lines = expected?.match(/\n/g)?.length ?? 1;
  return (
    <>
      <p class="verdict" role="status">
        <Badge {...props} />
      </p>
      <div class="outputs">
        <Panel label={mayDiffer ? "Our output" : "Expected"} lines={lines}>
          {shown.expected}
        </Panel>
        <Panel label={actualLabel} lines={lines}>
          {shown.actual}
        </Panel>
      </div>
    </>
  );
}
