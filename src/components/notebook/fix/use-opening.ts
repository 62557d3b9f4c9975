import { useEffect, useRef, useState } from "preact/hooks";
import { loadAssignments } from "#lib/assignments/index.ts";
import type { Entry } from "#lib/marking/submissions/entries.ts";
import { work } from "#lib/notebook/browser/work.ts";
import { openFiles, pastedEntry } from "#lib/notebook/fix/open.ts";
import {
  replaceProject,
  savedProject,
  updateProject,
} from "#lib/notebook/fix/saving.ts";
import { entriesDropped } from "./dropped.ts";

export interface Opening {
  /** What became of the last files. */
  notices: string[];
  /** Files are being held over the page. */
  dragging: boolean;
  open(given: Entry[] | string, add?: boolean): Promise<boolean>;
  forget(): void;
}

/** Files can be dropped anywhere in the page. Code that is pasted outside a text box is opened too, while there is no program. */
export function useOpening(onOpened: () => void): Opening {
  const [notices, setNotices] = useState<string[]>([]);
  const [dragging, setDragging] = useState(false);
  const opened = useRef(onOpened);
  opened.current = onOpened;

  async function open(
    given: Entry[] | Promise<Entry[]> | string,
    add?: boolean,
  ): Promise<boolean> {
    try {
      const [assignments, entries] = await Promise.all([
        loadAssignments(),
        given,
      ]);
      const isPasted = typeof entries === "string";
      const { project, notices } = await openFiles(
        isPasted ? [pastedEntry(entries, assignments)] : entries,
        assignments,
        savedProject(work),
        add,
      );
      setNotices(project ? notices : [...notices, "Nothing was opened."]);
      if (!project) return false;
      replaceProject(work, project);
      // It may be in no file, so it is kept as typed text is.
      if (isPasted) updateProject(work, project);
      opened.current();
      return true;
    } catch (error) {
      setNotices([`That could not be opened: ${(error as Error).message}.`]);
      return false;
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    // Before an editor, which would put a dropped file's text into the code.
    const first = { signal: listening.signal, capture: true };
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setDragging(event.type === "dragover");
      if (event.type === "drop") open(entriesDropped(event.dataTransfer));
    }
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      const text =
        clipboardData?.getData("text").trim() && clipboardData.getData("text");
      const inABox = (target as Element).closest?.("input, textarea");
      if (text && !inABox && !savedProject(work)) open(text);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, first);
    addEventListener("paste", onPaste, first);
    return () => listening.abort();
  }, []);

  return { notices, dragging, open, forget: () => setNotices([]) };
}
