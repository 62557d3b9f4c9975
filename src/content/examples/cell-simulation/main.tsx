import type { JSX } from "preact";
import { defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { main as neverAdvances } from "#content/code/cell-simulation/mistakes/never-advances.ts";
import { main as tenFramesASecond } from "#content/code/cell-simulation/mistakes/ten-frames-a-second.ts";
import { main } from "#lib/engines/cell-simulation/index.ts";

export const example = defineExample({
  solution: main,
  mistakes: {
    "Ten frames a second": tenFramesASecond,
    "Never moving on": neverAdvances,
  },
  fields: {
    frames: { kind: "number", label: "Frames to watch", min: 1, max: 20 },
  },
  cases: [
    {
      label: "Three frames",
      input: { frames: "3" },
      expected: lines(
        "a canvas of 1000 x 750",
        "0 ms: 1200 circles, a new picture",
        "1000 ms: 1200 circles, a new picture",
        "2000 ms: 1200 circles, a new picture",
      ),
    },
  ],
  run(fn, { frames }, io) {
    let [now, before, fills] = [0, "", [] as string[]];
    let next = { milliseconds: 0, action: () => {} };
    fn({
      open(width, height) {
        io.print(`a canvas of ${width} x ${height}`);
        return {
          clear() {
            fills = [];
          },
          oval: (...[, , , , fill]) => fills.push(fill),
        };
      },
      after(milliseconds, action) {
        next = { milliseconds, action };
      },
    });
    for (let frame = 0; frame < Number(frames); frame++) {
      const picture =
        fills.join() === before ? "the same picture" : "a new picture";
      io.print(`${now} ms: ${fills.length} circles, ${picture}`);
      before = fills.join();
      now += next.milliseconds;
      next.action();
    }
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
