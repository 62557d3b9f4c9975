import type { JSX } from "preact";
import { defineExample } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import sample from "#content/code/life-board/sample-output.txt?raw";
import data from "#content/code/life-board/solution/A08S-GOLBoardInterfaceData.dat?raw";
import { INPUT_FILE, main } from "#lib/engines/life-board/index.ts";

export const example = defineExample({
  main,
  fields: { file: { kind: "lines", label: INPUT_FILE } },
  cases: [
    {
      label: "The course's data file",
      input: { file: data },
      expected: sample,
    },
  ],
  given: ({ file }) => ({ files: { [INPUT_FILE]: file } }),
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
