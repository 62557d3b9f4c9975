import { useEffect, useState } from "preact/hooks";
import { type Tasks, useRunner } from "../../notebook/running/use-runner.ts";
import { useMyCode } from "../../sketches/my-code.tsx";
import { type Input, inputProblem } from "../inputs.ts";
import type { Run } from "./run.ts";
import type { Loaded } from "./with-demo.tsx";

/** So that a run is not started, and stopped again, for each key that is pressed. */
const MS_OF_QUIET = 300;

/** The student's own cell on this input, while `wanted`. The status says why there is no run. */
export function useMyRun(
  { id, demo, language }: Loaded,
  input: Input,
  wanted: boolean,
): [Run | undefined, Tasks] {
  const [chapter] = id.split("/");
  const asked = JSON.stringify([useMyCode(chapter), input]);
  const tasks = useRunner(language);
  const [done, setDone] = useState<{ asked: string; run?: Run }>();

  async function start(): Promise<void> {
    const { isWrittenBy, runMine } = await import("./run-mine.ts");
    if (!isWrittenBy(chapter, demo.call(input).name, language))
      return setDone({ asked });
    tasks.start("Running your code…", async (runner, signal) => {
      setDone({
        asked,
        run: await runMine(runner, chapter, demo, input, language, signal),
      });
      return "";
    });
  }

  useEffect(() => {
    if (!wanted || done?.asked === asked || inputProblem(demo, input)) return;
    const timer = setTimeout(start, MS_OF_QUIET);
    return () => clearTimeout(timer);
  }, [asked, wanted]);

  const unwritten = done?.asked === asked && !done.run;
  const status = unwritten
    ? "You have not written this function yet. Write it in your cell below, then come back to watch it here."
    : tasks.status;
  return [done?.run, { ...tasks, status }];
}
