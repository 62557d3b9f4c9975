import type { JSX } from "preact";
import type { Problem } from "#lib/notebook/work-store.ts";
import { ExportButton } from "./export-button.tsx";
import { useWork } from "./use-work.ts";

const PROBLEMS: Record<Problem, string> = {
  full: "This browser's storage is full, so your latest changes are not saved.",
  blocked: "This browser blocks storage, so your work is not being saved.",
  unreadable:
    "What was saved here is damaged, or comes from a newer version of this site. It has been left alone, so new changes are not being saved.",
};

export function StorageNotice({
  savedAs,
}: {
  savedAs: string[];
}): JSX.Element | null {
  const work = useWork();
  const key = savedAs.find((one) => work?.problem(one));
  const problem = key && work?.problem(key);
  if (!problem) return null;
  return (
    <div class="notice">
      <p role="alert">
        {PROBLEMS[problem]} You can keep working. Export your work before you
        leave this page.
      </p>
      <div class="controls">
        <ExportButton />
        {problem === "unreadable" && (
          <button type="button" onClick={() => work?.setAside(key)}>
            Set the old data aside, and save again
          </button>
        )}
      </div>
    </div>
  );
}
