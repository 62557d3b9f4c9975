import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { work } from "#lib/notebook/browser/work.ts";
import { exportWork, importWork } from "#lib/notebook/work-file.ts";
import { download } from "../../ui/download.ts";
import { OpenFile } from "../../ui/open-file.tsx";

/** Above all that a browser will store, so any export can be imported. */
const MAX_BYTES = 20_000_000;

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

export default function WorkTransfer(): JSX.Element {
  const [message, setMessage] = useState("");
  return (
    <div class="card transfer not-content">
      <div class="controls">
        <ExportButton />
        <OpenFile
          label="Import my work"
          maxBytes={MAX_BYTES}
          onText={(text) => setMessage(importWork(work, text))}
          onProblem={setMessage}
        />
      </div>
      <p class="hint" role="status">
        {message || "One file holds every cell of all three chapters."}
      </p>
    </div>
  );
}
