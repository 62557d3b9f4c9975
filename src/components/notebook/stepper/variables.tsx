import type { JSX } from "preact";
import type { RowView, VariableView } from "#lib/notebook/trace.ts";

function Board({ name, rows }: { name: string; rows: RowView[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="traced-board" tabIndex={0}>
      <table aria-label={name}>
        <tbody>
          {rows.map(({ indexes, cells }) => (
            <tr key={indexes[0]} class={indexes.length > 1 ? "shared" : ""}>
              <th scope="row">
                {indexes.map((index) => `[${index}]`).join(" ")}
                {indexes.length > 1 && " are one list:"}
              </th>
              {cells.map(({ text, changed }, col) => (
                <td key={col}>
                  {changed ? <mark title="changed">{text}</mark> : text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Variables({
  variables,
}: {
  variables: VariableView[];
}): JSX.Element {
  if (variables.length === 0) return <p class="hint">No variables yet.</p>;
  return (
    <dl class="variables">
      {variables.map(({ name, text, changed, rows, sameAs }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {rows ? (
              <Board name={name} rows={rows} />
            ) : changed ? (
              <mark title="changed">{text}</mark>
            ) : (
              text
            )}
            {sameAs && <span class="hint"> the same list as {sameAs}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
