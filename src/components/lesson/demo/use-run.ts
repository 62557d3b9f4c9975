import { useEffect, useState } from "preact/hooks";
import { SOLUTION } from "#lib/demo/version.ts";
import { type Input, inputProblem } from "../inputs.ts";
import { type Run, runOurs } from "./run.ts";
import type { Loaded } from "./with-demo.tsx";

/** The latest run of one of our versions. An input that cannot be run leaves the last one standing. */
export function useRun(
  { demo, versions, language, first }: Loaded,
  id: string,
  input: Input,
): Run | undefined {
  const [run, setRun] = useState(id === SOLUTION ? first : undefined);
  useEffect(() => {
    const version = versions.find((one) => one.id === id);
    if (!version || inputProblem(demo, input)) return;
    if (id === SOLUTION && input === first.input && language === first.language)
      return setRun(first);
    let wanted = true;
    runOurs(demo, version, input, language).then(
      (ran) => wanted && setRun(ran),
    );
    return () => {
      wanted = false;
    };
  }, [id, input, language]);
  return run;
}
