import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RACERS } from "#lib/engines/cell-simulation/index.ts";
import { Choice } from "../choice.tsx";
import { Frame } from "../frame.tsx";
import type { Lap } from "./race.worker.ts";

const SIZES = ["256 x 256", "512 x 512", "1024 x 1024"];
const GENERATIONS = 200;
const NAMES = Object.keys(RACERS);

export default function Race(): JSX.Element {
  const [size, setSize] = useState(SIZES[1]);
  const [race, setRace] = useState<{
    worker?: Worker;
    laps: Lap[];
    failed?: boolean;
  }>({ laps: [] });
  const { worker, laps } = race;
  const running = worker !== undefined && laps.length < NAMES.length;
  useEffect(() => () => worker?.terminate(), [worker]);

  function start(): void {
    const racing = new Worker(new URL("./race.worker.ts", import.meta.url), {
      type: "module",
    });
    // A lap can still arrive from a race that has been stopped.
    racing.onmessage = ({ data }) =>
      setRace((now) =>
        now.worker === racing ? { ...now, laps: [...now.laps, data] } : now,
      );
    racing.onerror = () => setRace({ laps: [], failed: true });
    racing.postMessage({
      side: Number.parseInt(size, 10),
      generations: GENERATIONS,
    });
    setRace({ worker: racing, laps: [] });
  }

  function resize(next: string): void {
    setSize(next);
    setRace({ laps: [] });
  }

  function summary(): string {
    if (running) return `Running: ${NAMES[laps.length]}…`;
    if (race.failed)
      return "The race could not be run. Reload the page to try again.";
    if (laps.length < NAMES.length)
      return `Each runs the same random board for ${GENERATIONS} generations.`;
    const agree = laps.every(
      ({ population }) => population === laps[0].population,
    );
    const ratio = Math.round(
      laps[0].milliseconds / Math.max(1, laps[laps.length - 1].milliseconds),
    );
    return `${agree ? `All three end with ${laps[0].population.toLocaleString("en")} live cells` : "They disagree"}. The last was about ${ratio} times as fast as the first.`;
  }

  const slowest = Math.max(1, ...laps.map(({ milliseconds }) => milliseconds));
  return (
    <Frame
      title="The race"
      source="cell-simulation/race"
      help="It runs the TypeScript versions, in the background."
    >
      <div class="controls">
        <button
          type="button"
          class="primary play"
          onClick={running ? () => setRace({ laps }) : start}
        >
          {running ? "Stop" : "Race"}
        </button>
        <Choice
          label="Board size"
          options={SIZES}
          value={size}
          onChange={resize}
        />
      </div>
      <dl class="race">
        {NAMES.map((name, index) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span
                style={{
                  width: `${(70 * (laps[index]?.milliseconds ?? 0)) / slowest}%`,
                }}
              />{" "}
              {laps[index]
                ? `${Math.round(laps[index].milliseconds).toLocaleString("en")} ms`
                : "–"}
            </dd>
          </div>
        ))}
      </dl>
      <p class="sketch-description" role="status">
        {summary()}
      </p>
    </Frame>
  );
}
