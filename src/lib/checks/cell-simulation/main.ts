import {
  DEAD,
  HEIGHT,
  next_generation,
  WIDTH,
} from "../../engines/cell-simulation/index.ts";
import type { Frame, Result } from "../../runtime/program.ts";
import { framesOf, same } from "../values.ts";
import { fail, note, PASS, review, stopped, type Verdict } from "../verdict.ts";
import { firstWrongFrame, gridIn, stateOf, WATCHING } from "./frames.ts";
import { cellCheck, picture } from "./style.ts";

const input = ["main()"];
/** Seconds. Some programs take the time spent drawing off the wait. */
const SLACK = 0.1;

function noPicture({ stop }: Result): Verdict {
  const expected = "A window that shows the grid.";
  if (stop?.reason === "steps")
    return fail(
      "It never waits. Book each picture with after(1000, show), with no brackets after the function's name.",
      { input, expected, actual: "A loop with no pause.", stop },
    );
  if (stop?.reason === "input")
    return review(
      "It asks a question before it starts, so a person must try it.",
    );
  if (stop && stop.reason !== "enough")
    return stopped(stop, { input, expected });
  return fail(
    "No picture appeared. A canvas shows only after pack(), and only while mainloop() runs or when update() is called.",
    { input, expected, actual: "No picture." },
  );
}

function judgeSize({ width, height }: Frame): Verdict {
  if (width === WIDTH && height === HEIGHT) return PASS;
  return fail("The canvas is the wrong size.", {
    input,
    expected: `${WIDTH} x ${HEIGHT}`,
    actual: `${width} x ${height}`,
  });
}

function judgePace(frames: Frame[]): Verdict {
  const gaps = frames.slice(1).map(({ time }, i) => time - frames[i].time);
  // The first picture may be followed at once, or after a pause to look at it.
  const wrong = gaps.slice(1).find((gap) => Math.abs(gap - 1) > SLACK);
  if (wrong === undefined) return PASS;
  return fail(
    "There must be one generation a second. after() counts in milliseconds, and sleep() in seconds.",
    {
      input,
      expected: "1 second between pictures.",
      actual: `${Number(wrong.toFixed(3))} seconds between pictures.`,
    },
  );
}

function judgeGenerations(frames: Frame[]): Verdict {
  // Some programs draw the first grid once before their loop, and again inside it.
  const shown = same(frames[0].shapes, frames[1].shapes)
    ? frames.slice(1)
    : frames;
  const wrong = firstWrongFrame(shown);
  const [before, after] = shown
    .slice(Math.max(0, wrong - 1))
    .map((frame) => gridIn(frame));
  if (wrong < 0) {
    const gap =
      gridIn(shown[0], undefined, undefined, -2).flat().includes(-2) &&
      shown[0].shapes.some((shape) => stateOf(shape[5]) === DEAD);
    return gap
      ? fail("The grid must have 30 rows and 40 columns.", {
          input,
          expected: "1200 cells.",
          actual: `${shown[0].shapes.length} cells on the canvas.`,
        })
      : PASS;
  }
  const message = same(before, after)
    ? "The picture never changes. Keep the grid that next_generation returns, and draw that."
    : "Each picture must be the next generation of the one before, on a grid of 30 rows and 40 columns.";
  return fail(message, {
    input: [picture(before)],
    expected: picture(next_generation(before)),
    actual: picture(after, next_generation(before)),
  });
}

export const main = cellCheck({
  name: "main",
  uses: [
    "create_grid",
    "count_neighbors",
    "next_state",
    "next_generation",
    "draw_grid",
  ],
  criteria: {
    canvas: { title: "Opens a window with a canvas of 1000 x 750", marks: 3 },
    generations: { title: "Shows one generation after another", marks: 4 },
    pace: { title: "Shows one a second", marks: 3 },
    background: {
      title: "Has a background that lets dead cells be seen",
      marks: 0,
    },
  },
  async judge(trial) {
    // Lending a whole generation at once saves thousands of questions to the host.
    const lendsRules = trial.lent.some(
      (name) => name === "count_neighbors" || name === "next_state",
    );
    const settings = {
      ...WATCHING,
      substitutes: lendsRules ? [...trial.lent, "next_generation"] : trial.lent,
    };
    let result = await trial.call({}, settings);
    // The window may be made, or its loop started, under `if __name__ == "__main__"`.
    if (framesOf(result).length === 0 && result.stop?.reason !== "clock") {
      const script = await trial.call({ name: undefined }, settings);
      if (framesOf(script).length > 0) result = script;
    }

    const frames = framesOf(result).filter(({ shapes }) => shapes.length > 0);
    const waits = result.log?.some(({ kind }) => kind === "button")
      ? review("It waits for a button to be pressed, so a person must try it.")
      : undefined;
    if (frames.length === 0) return { canvas: waits ?? noPicture(result) };
    const canvas = judgeSize(frames[0]);
    const background =
      stateOf(frames[0].background) === DEAD
        ? note("Dead cells cannot be seen on black. Try grey.")
        : PASS;
    if (frames.length < 3) {
      const still = fail(
        "The animation does not keep going. After each picture, book the next with after(1000, …).",
        {
          input,
          expected: "A new picture every second.",
          actual: `${frames.length} in all.`,
        },
      );
      const crash =
        result.stop && result.stop.reason !== "enough"
          ? noPicture(result)
          : undefined;
      return { generations: waits ?? crash ?? still, canvas, background };
    }
    return {
      canvas,
      generations: judgeGenerations(frames),
      pace: judgePace(frames),
      background,
    };
  },
});
