import { useLayoutEffect, useState } from "preact/hooks";
import type { Work } from "#lib/notebook/work.ts";
import { work } from "./work.ts";

/** The saved work, and a new render whenever it changes. The first render has none, to match the built page. */
export function useWork(): Work | undefined {
  const [current, setCurrent] = useState<{ work?: Work }>({});
  useLayoutEffect(() => {
    setCurrent({ work });
    return work.subscribe(() => setCurrent({ work }));
  }, []);
  return current.work;
}
