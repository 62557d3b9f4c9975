import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { CellPicker, type Cells } from "./cell-picker.tsx";
import { Frame, type FrameProps } from "./frame.tsx";
import { type Playback, useAwake, useInterval, useP5 } from "./hooks.ts";
import type { Pen } from "./pen.ts";

interface Props extends FrameProps {
  width: number;
  height: number;
  /** The picture's size on a phone, if it differs. The page keeps that room before any script runs. */
  onPhone?: { width: number; height: number };
  draw(p: Pen): void;
  /** What the picture shows now, in words. */
  description: string;
  cells?: Cells;
  clock?: Playback & { ms: number; tick(): void };
  controls?: ComponentChildren;
}

const NARROW = 640;
/** The same width as in sketch.css. */
export const PHONE = "(max-width: 36rem)";

/** The one wrapper round p5. Its children go beside the canvas. */
export function Sketch(props: Props): JSX.Element {
  const {
    title,
    width,
    height,
    onPhone = props,
    description,
    cells,
    clock,
    controls,
    children,
  } = props;
  const holder = useRef<HTMLDivElement>(null);
  const awake = useAwake(holder);
  const failed = useP5(holder, awake, props);
  useInterval(awake && clock?.playing ? clock.ms : undefined, () =>
    clock?.tick(),
  );

  const keys = cells
    ? " By keyboard: Tab to the picture, move with the arrows, press Enter."
    : "";
  return (
    <Frame {...props} help={`${props.help ?? ""}${keys}`}>
      {(clock || controls) && (
        <div class="controls">
          {clock && (
            <>
              <button
                type="button"
                class="primary play"
                onClick={() => clock.setPlaying(!clock.playing)}
              >
                {clock.playing ? "Pause" : "Play"}
              </button>
              <button
                type="button"
                onClick={() => {
                  clock.setPlaying(false);
                  clock.tick();
                }}
              >
                Step
              </button>
            </>
          )}
          {controls}
        </div>
      )}
      <div class="sketch-body">
        <div
          class="picture"
          style={{
            "--width": `${width / 16}rem`,
            "--shape": `${width} / ${height}`,
            "--phone-shape": `${onPhone.width} / ${onPhone.height}`,
          }}
        >
          <div class={width > NARROW ? "stage wide" : "stage"}>
            <div
              ref={holder}
              class="canvas-holder"
              role="img"
              aria-label={title}
            />
            {cells && (
              <CellPicker
                cells={cells}
                width={width}
                height={height}
                label={title}
              />
            )}
          </div>
          {/* A running sketch would talk over the page, so it is announced only when paused. */}
          <p
            class="sketch-description"
            aria-live={clock?.playing ? "off" : "polite"}
          >
            {failed
              ? "The picture could not be loaded. Reload the page to try again."
              : description}
          </p>
        </div>
        {children && <div class="sketch-side">{children}</div>}
      </div>
    </Frame>
  );
}
