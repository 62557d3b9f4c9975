import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stopHtml } from "#lib/pictures/marks.ts";
import { Console } from "../sketches/console.tsx";
import type { LiveRun } from "./use-live-run.ts";
import { Window } from "./window.tsx";

/** Shows only HTML that lib/pictures has escaped. */
export function Picture({ html }: { html: string }): JSX.Element {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A program's console and window. Its children replace the console once it has ended. */
export function RunView({
  run,
  children,
}: {
  run: LiveRun;
  children?: ComponentChildren;
}): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  // The prompt that had the focus has gone, so keep the keyboard's place.
  useLayoutEffect(() => {
    if (run.typed.length > 0 && document.activeElement === document.body)
      view.current?.focus({ preventScroll: true });
  }, [run]);

  const hasText = run.text !== "" || run.onAnswer;
  return (
    <div class="run-view" ref={view} tabIndex={-1}>
      {run.ran?.translated && (
        <p class="hint">
          This is Python 2. It was translated into Python 3 to run here.
        </p>
      )}
      {run.explanation && run.ran && <Picture html={stopHtml(run.ran)} />}
      {run.frame && <Window frame={run.frame} />}
      {(run.ran && children) ||
        (hasText && (
          <Console text={run.text} onAnswer={run.onAnswer} takeFocus />
        ))}
    </div>
  );
}
