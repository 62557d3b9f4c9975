import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Span } from "#lib/demo/statements.ts";
import type { Version } from "#lib/demo/version.ts";
import { CodeListing } from "../../ui/code-listing.tsx";
import type { Input } from "../inputs.ts";
import { Outcomes } from "./outcomes.tsx";
import { Watch } from "./replay.tsx";
import { useRun } from "./use-run.ts";
import { type Loaded, WithDemo } from "./with-demo.tsx";

interface Props {
  id: string;
  mistake: string;
  input: Input;
  /** Why it goes wrong. It shows once the line has been found. */
  children?: ComponentChildren;
}

const MISSES_BEFORE_A_CLUE = 2;

const holds = ({ first, last }: Span, line: number): boolean =>
  first <= line && line <= last;

async function loadIntoCell(
  { id, demo, language }: Loaded,
  input: Input,
  code: string,
): Promise<void> {
  const { loadIntoCell } = await import(
    "../../notebook/cell/load-into-cell.ts"
  );
  loadIntoCell(id.split("/")[0], demo.call(input).name, language, `${code}\n`);
}

function Hunt({
  loaded,
  mistake,
  input,
  children,
}: Props & { loaded: Loaded }): JSX.Element {
  const { demo, versions, language } = loaded;
  const code = (versions.find(({ id }) => id === mistake) as Version)[language];
  const { wrong = [], around = { first: 1, last: code.lines.length } } = code;
  const [picked, setPicked] = useState<number[]>([]);
  const latest = picked[picked.length - 1];
  const found = wrong.find((span) => holds(span, latest));
  const [run, ours] = [
    useRun(loaded, mistake, input),
    useRun(loaded, versions[0].id, input),
  ];

  function reply(): string {
    if (found) return `Yes, line ${found.first}: ${found.note}`;
    if (picked.length === 0) return "Pick the line where it goes wrong.";
    const miss = `The fault is not on line ${latest}.`;
    if (picked.length < MISSES_BEFORE_A_CLUE)
      return `${miss} Follow the code by hand on this input, and try again.`;
    return `${miss} Look ${wrong[0].first < latest ? "higher up" : "further down"}.`;
  }

  return (
    <>
      <div class="card bug-hunt not-content" data-pagefind-ignore>
        <CodeListing
          code={code}
          label="Code with one bug"
          lookOf={(line) => ({
            absent: !holds(around, line),
            mark:
              found && holds(found, line)
                ? "wrong"
                : (picked.includes(line) && "ruled-out") || undefined,
          })}
          onPick={(line) => found || setPicked([...picked, line])}
        />
        <div>
          <p class={found ? "bug-reply found" : "bug-reply"} role="status">
            {reply()}
          </p>
          {run && !found && <Outcomes demo={demo} run={run} ours={ours} />}
          {found && <div class="bug-why">{children}</div>}
          {found && (
            <button
              type="button"
              onClick={() => loadIntoCell(loaded, input, code.text)}
            >
              Load it into my cell, to mend it
            </button>
          )}
        </div>
      </div>
      {found && (
        <Watch
          loaded={loaded}
          title={`Watch it go wrong: ${demo.mistakes?.[mistake]}`}
          version={mistake}
          input={input}
          lookOf={(line) => ({
            mark: holds(found, line) ? "wrong" : undefined,
          })}
        />
      )}
    </>
  );
}

/** A mistake whose wrong line is not marked until the student picks it. */
export default function FindTheBug(props: Props): JSX.Element {
  return (
    <WithDemo id={props.id} input={props.input}>
      {(loaded) => <Hunt key={loaded.language} loaded={loaded} {...props} />}
    </WithDemo>
  );
}
