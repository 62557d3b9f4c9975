import { useLayoutEffect, useState } from "preact/hooks";
import { work } from "#lib/notebook/browser/work.ts";
import type { Work } from "#lib/notebook/work.ts";

/** The saved work, and a new render whenever it changes. The first render has none, to match the built page. */
export function useWork(): Work | undefined {
  const [current, setCurrent] = useState<{ work?: Work }>({});
  useLayoutEffect(() => {
    setCurrent({ work });
    return work.subscribe(() => setCurrent({ work }));
  }, []);
  return current.work;
}
