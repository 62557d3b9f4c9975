import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadAssignment } from "#lib/assignments/index.ts";
import { lessonPath } from "#lib/lesson-path.ts";
import { chapterFor } from "#lib/notebook/browser/chapters.ts";
import { work } from "#lib/notebook/browser/work.ts";
import {
  cellsFrom,
  copyIntoCells,
  lastCopy,
  undoCopy,
} from "#lib/notebook/fix/copy.ts";
import { moduleOf } from "#lib/notebook/fix/module.ts";
import type { Project } from "#lib/notebook/fix/project.ts";
import { listOf } from "#lib/notebook/fix/words.ts";
import { siteUrl } from "#lib/site-url.ts";
import { StorageNotice } from "../saving/storage-notice.tsx";
import { useWork } from "../saving/use-work.ts";

export function CopyToCells({
  id,
  project,
}: {
  id: string;
  project: Project;
}): JSX.Element {
  const copied = lastCopy(useWork());
  const [said, say] = useState("");

  async function copy(): Promise<string> {
    const module = await moduleOf(project, await loadAssignment(id));
    if (typeof module === "string") return module;
    const chapter = chapterFor(id, "python");
    const cells = cellsFrom(project, module, chapter);
    if (Object.keys(cells).length === 0)
      return "Nothing was copied, because your file has none of the lessons' functions written.";
    const changed = copyIntoCells(work, chapter, cells);
    return changed.length > 0
      ? `Copied ${listOf(changed)} into the Python cells.`
      : "The cells already hold these functions.";
  }

  function undo(): void {
    say(
      undoCopy(work) > 0
        ? "The cells are as they were, but for those that you have changed since. Each of those has its own Undo."
        : "The cells are as they were.",
    );
  }

  return (
    <details class="panel">
      <summary>Carry on in the lessons, with your own functions</summary>
      <p>
        Each function goes into its lesson's cell, with the helpers, imports and
        constants that it needs. It takes the place of what is there, and you
        can undo that. Your file here stays as it is.
      </p>
      <div class="controls">
        <button type="button" onClick={() => copy().then(say)}>
          Copy my functions into the cells
        </button>
        <button
          type="button"
          class="quiet"
          disabled={copied.length === 0}
          onClick={undo}
        >
          Undo the copy
        </button>
        <a href={siteUrl(lessonPath(id, "whole-program"))}>See the cells</a>
      </div>
      <p role="status">{said}</p>
      <StorageNotice savedAs={copied} />
    </details>
  );
}
