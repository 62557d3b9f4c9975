import type { JSX } from "preact";
import type { Entry } from "#lib/marking/submissions/entries.ts";
import { entryOf } from "./dropped.ts";

/** It takes any kind of file, since a phone greys out those that it does not know, such as .py. */
export function PickFiles({
  label,
  folder,
  primary,
  onPick,
}: {
  label: string;
  folder?: boolean;
  primary?: boolean;
  onPick(entries: Entry[]): void;
}): JSX.Element {
  return (
    <label class={primary ? "button primary" : "button"}>
      {label}
      <input
        type="file"
        class="sr-only"
        multiple
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget: picker }) => {
          const files = [...(picker.files ?? [])];
          if (files.length > 0) onPick(files.map((file) => entryOf(file)));
          picker.value = "";
        }}
      />
    </label>
  );
}
