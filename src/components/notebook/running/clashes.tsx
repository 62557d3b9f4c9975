import type { JSX } from "preact";
import { TextList } from "#lib/marking/reports/checks.ts";
import { type Clash, explainClash } from "#lib/notebook/clashes.ts";

export function Clashes({ clashes }: { clashes: Clash[] }): JSX.Element {
  return (
    <div class="marks clashes" hidden={clashes.length === 0}>
      <TextList items={clashes.map(explainClash)} kind="review-reasons" />
    </div>
  );
}
