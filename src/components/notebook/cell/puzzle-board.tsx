import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  moved,
  type Placed,
  type Puzzle,
  pieceText,
  shuffled,
} from "#lib/notebook/puzzle.ts";
import { INDENT_WIDTH, useLineDrag } from "./use-line-drag.ts";

const MOVES = [
  { key: "ArrowUp", label: "Up", sign: "↑", down: -1, right: 0 },
  { key: "ArrowDown", label: "Down", sign: "↓", down: 1, right: 0 },
  { key: "ArrowLeft", label: "Unindent", sign: "←", down: 0, right: -1 },
  { key: "ArrowRight", label: "Indent", sign: "→", down: 0, right: 1 },
];

interface Props {
  puzzle: Puzzle;
  order: Placed[];
  /** The student has just asked for it. */
  takesFocus: boolean;
  verdict?: string;
  onChange(order: Placed[]): void;
  onCheck(): void;
}

export function PuzzleBoard({
  puzzle,
  order,
  takesFocus,
  verdict,
  onChange,
  onCheck,
}: Props): JSX.Element {
  const board = useRef<HTMLFieldSetElement>(null);
  const verdictLine = useRef<HTMLParagraphElement>(null);
  const [chosen, setChosen] = useState(order[0].piece);
  const [said, say] = useState("");
  const [drag, startDrag] = useLineDrag(({ from, to, indent }) =>
    place(from, to, indent),
  );
  const whereIs = (at: number, { indent }: Placed): string =>
    `Place ${at + 1} of ${order.length}, indent ${indent}`;

  useLayoutEffect(() => {
    if (takesFocus) board.current?.focus();
  }, []);
  // Checking changes the editor and the marks above, which would push the verdict out of view.
  useLayoutEffect(() => {
    if (board.current?.contains(document.activeElement))
      verdictLine.current?.scrollIntoView({ block: "nearest" });
  }, [verdict]);
  // A browser takes the focus from an element that is moved.
  const focused = board.current?.querySelector<HTMLElement>(".piece:focus");
  useLayoutEffect(() => focused?.focus());

  function place(from: number, to: number, indent: number): void {
    const { piece } = order[from];
    const changed = moved(order, from, to, indent);
    const at = changed.findIndex((one) => one.piece === piece);
    const after =
      at > 0 ? `, after ${pieceText(puzzle, changed[at - 1].piece)}` : "";
    setChosen(piece);
    say(whereIs(at, changed[at]) + after);
    onChange(changed);
  }

  function nudge(piece: number, { down, right }: (typeof MOVES)[0]): void {
    const at = order.findIndex((one) => one.piece === piece);
    place(at, at + down, order[at].indent + right);
  }

  function dropMark(at: number): string | undefined {
    if (!drag || at !== drag.to || at === drag.from) return undefined;
    return at < drag.from ? "above" : "below";
  }

  const given = (puzzle.before + puzzle.after).trim();
  return (
    <fieldset class="puzzle" ref={board} tabIndex={-1}>
      <legend>Put our lines in order</legend>
      <p>
        These are all the lines of our function, shuffled. Put them in order,
        and indent each line that belongs inside another.
        {puzzle.language === "typescript" &&
          " The lines that you indent under a { … } go between its braces."}
      </p>
      <p class="hint">
        Drag a line by its dots: up, down or sideways. Or choose it, and use the
        arrow keys or the four buttons.
      </p>
      {given && (
        <details class="panel">
          <summary>The code that comes with it</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <pre class="cell-code" tabIndex={0}>
            {given}
          </pre>
        </details>
      )}
      <div class="puzzle-lines">
        <pre>{puzzle.head.text}</pre>
        <ol style={{ "--step": `${INDENT_WIDTH}px` }}>
          {order.map((placed, at) => {
            const { piece, indent } = placed;
            const held = drag?.from === at ? drag : undefined;
            return (
              <li
                key={piece}
                data-drop={dropMark(at)}
                style={{ "--indent": String(held?.indent ?? indent) }}
              >
                <button
                  type="button"
                  class="piece"
                  aria-current={piece === chosen}
                  style={held && { translate: `0 ${held.down}px`, zIndex: 1 }}
                  onClick={() => setChosen(piece)}
                  onPointerDown={(event) => startDrag(event, at, indent)}
                  onKeyDown={(event) => {
                    const move = MOVES.find(({ key }) => key === event.key);
                    if (!move || event.altKey || event.metaKey) return;
                    event.preventDefault();
                    nudge(piece, move);
                  }}
                >
                  <span class="grip" />
                  <code>
                    {pieceText(puzzle, piece)
                      .split("\n")
                      .map((line, index) => (
                        <span
                          key={index}
                          style={{ "--spaces": String(line.search(/\S/)) }}
                        >
                          {line.trim()}
                        </span>
                      ))}
                  </code>
                  <span class="sr-only">{whereIs(at, placed)}</span>
                </button>
              </li>
            );
          })}
        </ol>
        <div class="puzzle-moves">
          {MOVES.map((move) => (
            <button
              key={move.key}
              type="button"
              onClick={() => nudge(chosen, move)}
            >
              <span aria-hidden="true">{move.sign}</span> {move.label}
            </button>
          ))}
        </div>
      </div>
      <p class="sr-only" aria-live="polite">
        {said}
      </p>
      <div class="controls">
        <button type="button" class="primary" onClick={onCheck}>
          Check this order
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => onChange(shuffled(puzzle))}
        >
          Start again
        </button>
      </div>
      {verdict && (
        <p class="puzzle-verdict" ref={verdictLine}>
          {verdict}
        </p>
      )}
      <p class="hint">
        Checking puts these lines in your cell, and Undo brings your own code
        back. Any order that works will pass. If a message names a line, it is
        marked in the cell above.
      </p>
    </fieldset>
  );
}
