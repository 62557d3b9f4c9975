import type { JSX } from "preact";
import type { SlideState } from "../use-slide.ts";

/** The population so far, over a slider that rewinds. */
export function Timeline({
  slide: { history, rewind },
}: {
  slide: SlideState;
}): JSX.Element {
  const { snapshots, showing } = history;
  const last = snapshots.length - 1;
  const most = Math.max(...snapshots.map(({ population }) => population));
  const x = (index: number): number => (100 * index) / Math.max(1, last);
  const points = snapshots.map(
    ({ population }, index) =>
      `${x(index)},${100 - (96 * population) / Math.max(1, most)}`,
  );
  const caption = `Population from generation ${snapshots[0].generation} to ${snapshots[last].generation}, on a scale of 0 to ${most}`;
  return (
    <figure class="output timeline">
      <figcaption>{caption}</figcaption>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="A plot of the population"
      >
        <polyline points={points.join(" ")} />
        <line x1={x(showing)} x2={x(showing)} y1={0} y2={100} />
      </svg>
      <div class="controls">
        <input
          type="range"
          aria-label="Rewind"
          aria-valuetext={`Generation ${snapshots[showing].generation}`}
          min={0}
          max={last}
          value={showing}
          onInput={(event) => rewind(Number(event.currentTarget.value))}
        />
      </div>
    </figure>
  );
}
