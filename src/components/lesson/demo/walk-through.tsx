import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { SOLUTION } from "#lib/demo/version.ts";
import type { Language } from "#lib/notebook/blocks.ts";
import type { Input } from "../inputs.ts";
import { DemoFrame } from "./demo-frame.tsx";
import { DemoPlayer } from "./demo-player.tsx";
import { useRun } from "./use-run.ts";
import { type Loaded, WithDemo } from "./with-demo.tsx";

/** A step's input, and the lines that it uncovers in each language. */
type StepData = { input: Input } & Record<Language, number[]>;

interface Props {
  id: string;
  steps: StepData[];
  children?: ComponentChildren;
}

export function Panel({
  loaded,
  steps,
  current,
}: {
  loaded: Loaded;
  steps: StepData[];
  current: number;
}): JSX.Element {
  const [changed, setChanged] = useState<{ step: number; input: Input }>();
  const input =
    changed?.step === current ? changed.input : steps[current].input;
  const run = useRun(loaded, SOLUTION, input);
  const language = run?.language ?? loaded.language;
  const fresh = steps[current][language];
  const shown = new Set(
    steps.slice(0, current + 1).flatMap((step) => step[language]),
  );
  // The sketch plays the function as far as it has been written.
  const moments = useMemo(
    () =>
      run?.moments.filter(
        ({ kind, line }) => kind === "start" || shown.has(line),
      ) ?? [],
    [run, current],
  );
  const isBlankBetween = (line: number): boolean =>
    run?.code.lines[line - 1].length === 0 &&
    shown.has(line - 1) &&
    Math.max(...shown) > line;

  return (
    <DemoFrame demo={loaded.demo} title="The function so far">
      {run && (
        <DemoPlayer
          demo={loaded.demo}
          run={run}
          moments={moments}
          startAt={Math.max(
            0,
            moments.findIndex(({ line }) => fresh.includes(line)),
          )}
          lookOf={(line) => ({
            absent:
              !shown.has(line) &&
              !isBlankBetween(line) &&
              line !== moments[0].line,
            mark: fresh.includes(line) ? "new" : undefined,
          })}
          onInput={(change) =>
            setChanged({ step: current, input: change(input) })
          }
        />
      )}
    </DemoFrame>
  );
}

/** The one code panel, which grows with the step that is open. Steps.astro opens and closes them. */
export default function WalkThrough({
  id,
  steps,
  children,
}: Props): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  useEffect(() => {
    const list = panel.current?.closest(".steps") as HTMLElement;
    function follow(): void {
      const open = [
        ...list.querySelectorAll<HTMLDetailsElement>(".step"),
      ].findIndex((step) => step.open);
      if (open >= 0) setCurrent(open);
    }
    follow();
    list.addEventListener("toggle", follow, true);
    return () => list.removeEventListener("toggle", follow, true);
  }, []);
  return (
    <div ref={panel}>
      <WithDemo id={id} input={steps[0].input} still={children}>
        {(loaded) => <Panel loaded={loaded} steps={steps} current={current} />}
      </WithDemo>
    </div>
  );
}
