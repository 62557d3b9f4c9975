import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";

type Cell = [row: number, col: number];

export interface Cells {
  rows: number;
  cols: number;
  size: number;
  /** A cell's top left corner, in the canvas's pixels. */
  corner(row: number, col: number): [x: number, y: number];
  describe(row: number, col: number): string;
  /** A click, a tap, or Enter. */
  pick(row: number, col: number): void;
  /** The pointer entered a cell while pressed. */
  drag?(row: number, col: number): void;
  /** The mouse or the keyboard's cursor moved onto a cell. */
  point?(row: number, col: number): void;
}

interface Props {
  cells: Cells;
  width: number;
  height: number;
  label: string;
}

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The cells on a straight line after `from`, so that a quick stroke leaves no gaps. */
function stroke(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps }, (_, i) => [
    from[0] + Math.round((down * (i + 1)) / steps),
    from[1] + Math.round((across * (i + 1)) / steps),
  ]);
}

/** Lies over a canvas, and turns mouse, touch and keys into cells. */
export function CellPicker({
  cells,
  width,
  height,
  label,
}: Props): JSX.Element {
  const [wanted, setCursor] = useState<Cell>([0, 0]);
  const cursor: Cell = [
    Math.min(wanted[0], cells.rows - 1),
    Math.min(wanted[1], cells.cols - 1),
  ];
  const [focused, setFocused] = useState(false);
  const pressed = useRef<Cell>();

  function cellUnder(
    event: MouseEvent & { currentTarget: HTMLElement },
  ): Cell | undefined {
    const box = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - box.left) * width) / box.width;
    const y = ((event.clientY - box.top) * height) / box.height;
    for (let row = 0; row < cells.rows; row++) {
      for (let col = 0; col < cells.cols; col++) {
        const [left, top] = cells.corner(row, col);
        if (
          left <= x &&
          x < left + cells.size &&
          top <= y &&
          y < top + cells.size
        )
          return [row, col];
      }
    }
    return undefined;
  }

  function pick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const cell = event.button === 0 ? cellUnder(event) : undefined;
    pressed.current = cell;
    if (!cell) return;
    setCursor(cell);
    cells.pick(...cell);
  }

  function onPointerMove(event: TargetedPointerEvent<HTMLElement>): void {
    const cell = cellUnder(event);
    if (!cell) return;
    if (event.pointerType === "mouse") cells.point?.(...cell);
    if (event.buttons !== 1) pressed.current = undefined;
    if (!pressed.current) return;
    for (const entered of stroke(pressed.current, cell))
      cells.drag?.(...entered);
    pressed.current = cell;
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (arrow && !event.altKey) {
      const next: Cell = [
        Math.max(0, Math.min(cells.rows - 1, cursor[0] + arrow[0])),
        Math.max(0, Math.min(cells.cols - 1, cursor[1] + arrow[1])),
      ];
      setCursor(next);
      cells.point?.(...next);
    } else if (event.key === "Enter" || event.key === " ") {
      cells.pick(...cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  const [x, y] = cells.corner(...cursor);
  const percent = (part: number, whole: number): string =>
    `${(100 * part) / whole}%`;
  return (
    <div
      class={cells.drag ? "cell-picker drawable" : "cell-picker"}
      role="application"
      aria-label={`${label}. Arrow keys move, Enter picks.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
      tabIndex={0}
      // Without drawing, wait for the click: a touch may be the start of a scroll.
      {...(cells.drag ? { onPointerDown: pick } : { onClick: pick })}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <span
        class="cursor"
        style={{
          left: percent(x, width),
          top: percent(y, height),
          width: percent(cells.size, width),
          height: percent(cells.size, height),
        }}
      />
      <span class="sr-only" aria-live="polite">
        {focused && cells.describe(...cursor)}
      </span>
    </div>
  );
}
