import { useState } from "preact/hooks";
import { within } from "#lib/notebook/puzzle.ts";

/** How far one indent is, in pixels. */
export const INDENT_WIDTH = 22;

interface Drag {
  from: number;
  /** The place and the indent that the line would get if it were let go now. */
  to: number;
  indent: number;
  /** How far down it has been pulled, in pixels. */
  down: number;
}

/** Dragging one item of a list up, down and sideways. The list keeps its order until the drop. */
export function useLineDrag(
  onDrop: (drag: Drag) => void,
): [
  Drag | undefined,
  (event: PointerEvent, from: number, indent: number) => void,
] {
  const [drag, setDrag] = useState<Drag>();

  function start(down: PointerEvent, from: number, indent: number): void {
    // A finger drags by the grip alone, and scrolls the page anywhere else.
    const onGrip = (down.target as Element).closest(".grip");
    if (down.button !== 0 || (down.pointerType === "touch" && !onGrip)) return;
    const line = down.currentTarget as HTMLElement;
    const list = line.closest("ol") as HTMLElement;
    const others = [...list.children].toSpliced(from, 1);
    const yInList = ({ clientY }: PointerEvent): number =>
      clientY - list.getBoundingClientRect().top;
    const startY = yInList(down);
    const dragAt = (event: PointerEvent): Drag => ({
      from,
      to: others
        .map((other) => other.getBoundingClientRect())
        .filter(({ top, height }) => top + height / 2 < event.clientY).length,
      indent: within(indent + (event.clientX - down.clientX) / INDENT_WIDTH),
      down: yInList(event) - startY,
    });

    const over = new AbortController();
    const on = (
      type: "pointermove" | "pointerup" | "lostpointercapture",
      listener: (event: PointerEvent) => void,
    ): void => line.addEventListener(type, listener, { signal: over.signal });
    line.setPointerCapture(down.pointerId);
    on("pointermove", (event) => setDrag(dragAt(event)));
    on("pointerup", (event) => {
      const dropped = dragAt(event);
      stop();
      if (dropped.to !== from || dropped.indent !== indent) onDrop(dropped);
    });
    on("lostpointercapture", ({ target }) => target === line && stop());

    function stop(): void {
      over.abort();
      setDrag(undefined);
    }
  }

  return [drag, start];
}
