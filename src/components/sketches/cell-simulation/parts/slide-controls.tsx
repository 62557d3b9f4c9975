import type { JSX } from "preact";
import {
  COLS,
  centred,
  gridFrom,
  PATTERNS,
  ROWS,
} from "#lib/engines/cell-simulation/index.ts";
import { Choice } from "../../choice.tsx";
import { emptySlide, randomSlide, type SlideState } from "../use-slide.ts";

/** Any faster, and a blinking cell would flash more than three times a second. */
const SPEEDS = [0.5, 1, 2, 5];

export function SlideControls({ slide }: { slide: SlideState }): JSX.Element {
  const { start, clock, speed, setSpeed, history } = slide;
  return (
    <>
      <button type="button" onClick={() => start(randomSlide())}>
        Random
      </button>
      <button
        type="button"
        onClick={() => {
          clock.setPlaying(false);
          start(emptySlide());
        }}
      >
        Clear
      </button>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((rate) => (
          <option key={rate} value={rate}>
            {rate} a second
          </option>
        ))}
      </select>
      <Choice
        label="Pattern"
        none="Pattern…"
        options={Object.keys(PATTERNS)}
        value={history.pattern}
        onChange={(name) =>
          name && start(centred(gridFrom(PATTERNS[name]), ROWS, COLS), name)
        }
      />
    </>
  );
}
