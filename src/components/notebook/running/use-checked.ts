import { useEffect, useRef, useState } from "preact/hooks";
import { carryOn } from "#lib/notebook/browser/turns.ts";
import type { Checked } from "#lib/notebook/check.ts";

type Result = Omit<Checked, "faults">;

export interface Checks<Shown extends Result = Checked> {
  /** Its marks gain their diagnoses when the search is done. */
  checked?: Shown;
  search?: "looking" | "stopped" | "done";
  /** Shows a result at once, and goes on to look for the lines at fault. Call it within the check's task. */
  show(checked: Shown, signal: AbortSignal): void;
  /** Ends the search, if it is still going. */
  giveUp(): void;
  clear(): void;
}

export function useChecked<Shown extends Result = Checked>(): Checks<Shown> {
  const [state, setState] = useState<Pick<Checks<Shown>, "checked" | "search">>(
    {},
  );
  const searching = useRef<AbortController>();
  const giveUp = (): void => searching.current?.abort(new Error("Stopped."));
  useEffect(() => giveUp, []);

  function show(checked: Shown, signal: AbortSignal): void {
    if (signal.aborted) return;
    const own = carryOn();
    searching.current = own;
    function end(search: "stopped" | "done", marks = checked.marks): void {
      if (searching.current !== own) return;
      searching.current = undefined;
      setState({ checked: { ...checked, marks }, search });
    }
    signal.addEventListener("abort", () => end("stopped"));
    setState({ checked, search: "looking" });
    // The marks stand, whatever becomes of the search.
    checked.diagnosed().then(
      (marks) => end("done", marks),
      () => end("stopped"),
    );
  }

  return {
    ...state,
    show,
    giveUp,
    clear() {
      giveUp();
      setState({});
    },
  };
}
