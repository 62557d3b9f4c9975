import type { JSX } from "preact";
import { work } from "#lib/notebook/browser/work.ts";
import { exportWork } from "#lib/notebook/work-file.ts";
import { download } from "../../ui/download.ts";

export function ExportButton(): JSX.Element {
  return (
    <button
      type="button"
      onClick={() => download("cells-and-crosses-work.json", exportWork(work))}
    >
      Export my work
    </button>
  );
}
