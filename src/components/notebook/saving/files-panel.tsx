import type { JSX } from "preact";
import { givenFiles } from "#lib/notebook/browser/chapters.ts";
import {
  filesKey,
  readFiles,
  replaceFiles,
} from "#lib/notebook/browser/files.ts";
import { FieldInput } from "../../ui/field-input.tsx";
import { StorageNotice } from "./storage-notice.tsx";
import { useWork } from "./use-work.ts";

export function FilesPanel({
  chapter,
  names,
}: {
  chapter: string;
  names: string[];
}): JSX.Element {
  const work = useWork();
  const key = filesKey(chapter);
  const files = work ? readFiles(chapter) : givenFiles(chapter);
  return (
    <details class="panel">
      <summary>Files: {names.join(", ")}</summary>
      <div class="fields">
        {[...new Set([...names, ...Object.keys(files)])].map((name) => (
          <FieldInput
            key={name}
            field={{
              kind: "lines",
              label: name in files ? name : `${name} (does not exist yet)`,
            }}
            value={files[name] ?? ""}
            onChange={(text) =>
              work?.edit(
                key,
                JSON.stringify({ ...files, [name]: text }),
                JSON.stringify(files),
              )
            }
          />
        ))}
      </div>
      <div class="controls">
        <button
          type="button"
          onClick={() => replaceFiles(chapter, givenFiles(chapter))}
        >
          Restore the original files
        </button>
        <button
          type="button"
          class="quiet"
          disabled={!work?.get(key)?.earlier.length}
          onClick={() => work?.undo(key)}
        >
          Bring back the last files
        </button>
      </div>
      <StorageNotice savedAs={[key]} />
    </details>
  );
}
