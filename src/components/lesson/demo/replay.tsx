import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SOLUTION } from "#lib/demo/version.ts";
import type { LineLook } from "../../ui/code-listing.tsx";
import type { Input } from "../inputs.ts";
import { DemoFrame } from "./demo-frame.tsx";
import { DemoPlayer } from "./demo-player.tsx";
import { Outcomes } from "./outcomes.tsx";
import { useRun } from "./use-run.ts";
import { type Loaded, WithDemo } from "./with-demo.tsx";

interface Props {
  title: string;
  version: string;
  input: Input;
  lookOf?(line: number): LineLook;
}

/** One version on one input, with its result. */
export function Watch({
  loaded,
  title,
  version,
  lookOf,
  ...given
}: Props & { loaded: Loaded }): JSX.Element {
  const { demo } = loaded;
  const [input, setInput] = useState(given.input);
  const run = useRun(loaded, version, input);
  const ours = useRun(loaded, version === SOLUTION ? "" : SOLUTION, input);
  return (
    <DemoFrame demo={demo} title={title}>
      {run && (
        <DemoPlayer demo={demo} run={run} lookOf={lookOf} onInput={setInput} />
      )}
      {run && <Outcomes demo={demo} run={run} ours={ours} />}
    </DemoFrame>
  );
}

/** What a prediction is checked against. Its code stays covered, so that it gives no later answer away. */
export default function Replay({
  id,
  ...props
}: Props & { id: string }): JSX.Element {
  return (
    <WithDemo id={id} input={props.input}>
      {(loaded) => (
        <Watch loaded={loaded} {...props} lookOf={() => ({ covered: true })} />
      )}
    </WithDemo>
  );
}
