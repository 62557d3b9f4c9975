import {
  DEAD,
  HEIGHT,
  next_generation,
  WIDTH,
} from "../../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import { advice, check, once, rubricFunction } from "../../../judge/check.ts";
import { framesOf, same } from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  review,
  stopped,
  type Verdict,
} from "../../../judge/verdict.ts";
import type { Frame, Result } from "../../../runtime/program.ts";
import { picture } from "../exhibits.ts";
import { firstWrongFrame, gridIn, stateOf, WATCHING } from "../frames.ts";

const input = ["main()"];
/** Seconds. Some programs take the time spent drawing off the wait. */
const SLACK = 0.1;

const watched = once(async (t: Attempt): Promise<Result> => {
  // Substituting a whole generation at once saves thousands of questions.
  const ourRules = t.substitutes.some(
    (name) => name === "count_neighbors" || name === "next_state",
  );
  const settings = {
    ...WATCHING,
    substitutes: ourRules
      ? [...t.substitutes, "next_generation"]
      : t.substitutes,
  };
  const result = await t.call({}, settings);
  if (framesOf(result).length > 0 || result.stop?.reason === "clock")
    return result;
  // The window may be made, or its loop started, under `if __name__ == "__main__"`.
  const script = await t.call({ name: undefined }, settings);
  return framesOf(script).length > 0 ? script : result;
});

async function pictures(t: Attempt): Promise<Frame[]> {
  return framesOf(await watched(t)).filter(({ shapes }) => shapes.length > 0);
}

const showsAPicture = async (t: Attempt): Promise<boolean> =>
  (await pictures(t)).length > 0;
const keepsGoing = async (t: Attempt): Promise<boolean> =>
  (await pictures(t)).length > 2;

/** Why the program stopped or waited, if it did. */
function interruption({ stop, log }: Result): Verdict | undefined {
  const expected = "A window that shows the grid.";
  if (log?.some(({ kind }) => kind === "button"))
    return review(
      "It waits for a button to be pressed, so a person must try it.",
    );
  if (stop?.reason === "steps")
    return fail(
      "It never waits. Book each picture with after(1000, show), with no brackets after the function's name.",
      "A loop with no pause.",
      { input, expected, stop },
    );
  if (stop?.reason === "input")
    return review(
      "It asks a question before it starts, so a person must try it.",
    );
  return stop && stop.reason !== "enough"
    ? stopped(stop, { input, expected })
    : undefined;
}

async function judgeCanvas(t: Attempt): Promise<Verdict> {
  const [frame] = await pictures(t);
  if (!frame)
    return (
      interruption(await watched(t)) ??
      fail(
        "No picture appeared. A canvas shows only after pack(), and only while mainloop() runs or when update() is called.",
        "No picture.",
        { input, expected: "A window that shows the grid." },
      )
    );
  if (frame.width === WIDTH && frame.height === HEIGHT) return PASS;
  return fail(
    "The canvas is the wrong size.",
    `${frame.width} x ${frame.height}`,
    { input, expected: `${WIDTH} x ${HEIGHT}` },
  );
}

async function judgeGenerations(t: Attempt): Promise<Verdict> {
  const frames = await pictures(t);
  if (!(await keepsGoing(t)))
    return (
      interruption(await watched(t)) ??
      fail(
        "The animation does not keep going. After each picture, book the next with after(1000, …).",
        `${frames.length} in all.`,
        { input, expected: "A new picture every second." },
      )
    );
  // Some programs draw the first grid once before their loop, and again inside it.
  const shown = same(frames[0].shapes, frames[1].shapes)
    ? frames.slice(1)
    : frames;
  const wrong = firstWrongFrame(shown);
  if (wrong < 0) {
    const gap =
      gridIn(shown[0], undefined, undefined, -2).flat().includes(-2) &&
      shown[0].shapes.some((shape) => stateOf(shape[5]) === DEAD);
    return gap
      ? fail(
          "The grid must have 30 rows and 40 columns.",
          `${shown[0].shapes.length} cells on the canvas.`,
          { input, expected: "1200 cells." },
        )
      : PASS;
  }
  const [before, after] = shown.slice(wrong - 1).map((frame) => gridIn(frame));
  const expected = next_generation(before);
  return fail(
    same(before, after)
      ? "The picture never changes. Keep the grid that next_generation returns, and draw that."
      : "Each picture must be the next generation of the one before, on a grid of 30 rows and 40 columns.",
    picture(after, expected),
    { input: [picture(before)], expected: picture(expected) },
  );
}

async function judgePace(t: Attempt): Promise<Verdict> {
  const frames = await pictures(t);
  const gaps = frames.slice(1).map(({ time }, i) => time - frames[i].time);
  // The first picture may be followed at once, or after a pause to look at it.
  const wrong = gaps.slice(1).find((gap) => Math.abs(gap - 1) > SLACK);
  if (wrong === undefined) return PASS;
  return fail(
    "There must be one generation a second. after() counts in milliseconds, and sleep() in seconds.",
    `${Number(wrong.toFixed(3))} seconds between pictures.`,
    { input, expected: "1 second between pictures." },
  );
}

async function judgeBackground(t: Attempt): Promise<Verdict> {
  const [{ background }] = await pictures(t);
  return stateOf(background) === DEAD
    ? note("Dead cells cannot be seen on black. Try grey.")
    : PASS;
}

export default rubricFunction("main", {
  uses: [
    "create_grid",
    "count_neighbors",
    "next_state",
    "next_generation",
    "draw_grid",
  ],
  checks: {
    canvas: check("Opens a window with a canvas of 1000 x 750", 3, {
      judge: judgeCanvas,
    }),
    generations: check("Shows one generation after another", 4, {
      after: showsAPicture,
      judge: judgeGenerations,
    }),
    pace: check("Shows one a second", 3, {
      after: keepsGoing,
      judge: judgePace,
    }),
    background: advice("Has a background that lets dead cells be seen", {
      after: showsAPicture,
      judge: judgeBackground,
    }),
  },
});
