/** The window, above a time line of its pictures and of the calls that the timer has booked. */

import { type Scene, shapesAfter } from "#lib/demo/scene.ts";
import type { Frame, Shape, TraceEvent } from "#lib/runtime/program.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { callsOf, counted, drawShapes, outline } from "./slide-parts.ts";

const LINE = { left: 46, y: 276, second: 104, seconds: 3 };
const WINDOW = { left: 110, top: 26, width: 200, height: 150 };
const THUMBNAIL = { top: 194, width: 68, height: 51 };

const rounded = (seconds: number): number => Number(seconds.toFixed(3));
const xOf = (seconds: number): number =>
  LINE.left + Math.min(seconds, LINE.seconds + 0.4) * LINE.second;

function timesOf(events: TraceEvent[]): {
  clock: number;
  bookings: [from: number, due: number][];
} {
  let clock = 0;
  const bookings: [number, number][] = [];
  for (const event of events) {
    if (event.kind === "sleep") clock = rounded(clock + event.seconds);
    if (event.kind === "booked")
      bookings.push([clock, rounded(clock + event.seconds)]);
  }
  return { clock, bookings };
}

const framesIn = (events: TraceEvent[] = []): Frame[] =>
  events.filter((event) => event.kind === "frame");

function drawPicture(
  p: Pen,
  box: typeof WINDOW,
  shapes: Shape[],
  { width = 1000, height = 750 }: Partial<Frame> = {},
): void {
  const size = Math.min(box.width / width, box.height / height, 1);
  p.noStroke();
  p.fill("gray");
  p.rect(box.left, box.top, width * size, height * size);
  drawShapes(p, { ...box, size }, [width, height], shapes);
}

function drawWindow(p: Pen, { events, result }: Scene): void {
  const { left, top, width, height } = WINDOW;
  if (!events.some(({ kind }) => kind === "canvas made")) {
    outline(p, [left, top], width, height, COLOURS.line, 1);
    label(p, "no canvas yet", 210, top + height / 2, 14, COLOURS.faint);
    return;
  }
  p.noStroke();
  p.fill(COLOURS.line);
  p.rect(left - 3, top - 18, width + 6, height + 21, 4);
  label(p, "the window", 210, top - 9, 13, "#fff");
  drawPicture(p, WINDOW, shapesAfter(events), framesIn(result.log)[0]);
}

export const timeLine: Drawing = {
  source: "slide-clock",
  width: 420,
  height: 306,
  draw(p, scene) {
    const { clock, bookings } = timesOf(scene.events);
    drawWindow(p, scene);
    label(p, "clock", 54, 78, 14, COLOURS.faint);
    label(p, `${clock} s`, 54, 104, 22, COLOURS.yellow);
    const due = bookings.at(-1)?.[1] ?? 0;
    label(p, "next call", 366, 78, 14, COLOURS.faint);
    label(p, due > clock ? `${due} s` : "none", 366, 104, 22, COLOURS.written);

    for (const frame of framesIn(scene.events)) {
      const left = xOf(frame.time) - THUMBNAIL.width / 2;
      drawPicture(p, { ...THUMBNAIL, left }, frame.shapes, frame);
      const { top, width, height } = THUMBNAIL;
      outline(p, [left, top], width, height, COLOURS.text, 1);
    }
    p.stroke(COLOURS.faint);
    p.strokeWeight(2);
    p.line(LINE.left, LINE.y, 410, LINE.y);
    for (let second = 0; second <= LINE.seconds; second++) {
      p.line(xOf(second), LINE.y - 4, xOf(second), LINE.y + 4);
      label(p, `${second} s`, xOf(second), LINE.y + 19, 14, COLOURS.faint);
    }
    p.noFill();
    for (const [from, to] of bookings) {
      p.stroke(to > clock ? COLOURS.written : COLOURS.line);
      const middle = (xOf(from) + xOf(to)) / 2;
      p.arc(middle, LINE.y, xOf(to) - xOf(from), 44, Math.PI, 2 * Math.PI);
      p.circle(xOf(to), LINE.y, 8);
    }
    p.noStroke();
    p.fill(COLOURS.yellow);
    p.circle(xOf(clock), LINE.y, 13);
  },
  describe({ now, events }) {
    const has = (kind: TraceEvent["kind"]): boolean =>
      now.events.some((event) => event.kind === kind);
    const { clock, bookings } = timesOf(events);
    const drawn = shapesAfter(now.events).length;
    const said = [
      has("sleep") && `Time passes, until the clock says ${clock} s.`,
      has("canvas made") && "It makes a canvas to draw on.",
      callsOf("create_grid", now.events).length > 0 &&
        "It makes a random grid.",
      drawn > 0 && `It draws ${counted(drawn, "shape")}.`,
      has("booked") &&
        `It books a call for when the clock says ${bookings.at(-1)?.[1]} s, and does not wait for it.`,
    ];
    return said.filter(Boolean).join(" ") || undefined;
  },
  // Python's main is still inside mainloop at this point, where TypeScript's has returned.
  ending: ({ now, events, result }) =>
    now.stack[0].name === "main" &&
    framesIn(result.log).length > framesIn(events).length + 1
      ? "The first picture is drawn and the next call is booked. From here on, the window's own loop makes each call when it is due."
      : undefined,
};
