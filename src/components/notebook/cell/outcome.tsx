import type { JSX } from "preact";
import type { Help } from "#lib/notebook/work-record.ts";

export interface NextLesson {
  label: string;
  href: string;
}

interface Props {
  passed: boolean;
  help?: Help["from"];
  code: string;
  solution?: string;
  next?: NextLesson;
}

const WHOSE = {
  puzzle: "This cell holds our lines, in the order that you gave them.",
  solution: "This cell holds our solution.",
};

function Listing({
  title,
  code,
}: {
  title: string;
  code: string;
}): JSX.Element {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre class="cell-code" tabIndex={0}>
        {code}
      </pre>
    </figure>
  );
}

/** Whose code the cell holds and, after a pass, what to do next. */
export function Outcome({
  passed,
  help,
  code,
  solution,
  next,
}: Props): JSX.Element | null {
  if (!passed) return help ? <p class="hint">{WHOSE[help]}</p> : null;
  return (
    <div class="cell-outcome">
      <p>
        <span aria-hidden="true" data-standing={help ? "helped" : "passed"} />{" "}
        <strong>{help ? "Passed with help." : "Passed on your own."}</strong>{" "}
        {help &&
          `${WHOSE[help]} When you can say what each line is for, press Reset and write it yourself to earn the tick.`}
      </p>
      {solution && code !== solution && (
        <details class="panel">
          <summary>Compare yours with ours</summary>
          <p>
            Different is fine: both pass the same checks. Find one thing that
            the two do differently, and decide which you would find easier to
            explain.
          </p>
          <div class="yours-and-ours">
            <Listing title="Yours" code={code} />
            <Listing title="Ours" code={solution} />
          </div>
        </details>
      )}
      {next && (
        <p>
          Next: <a href={next.href}>{next.label}</a>
        </p>
      )}
    </div>
  );
}
