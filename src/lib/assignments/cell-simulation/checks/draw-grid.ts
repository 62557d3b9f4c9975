import {
  CELL_SIZE,
  COLS,
  type Grid,
  gridFrom,
  HEIGHT,
  ROWS,
  WIDTH,
} from "../../../engines/cell-simulation/index.ts";
import type { Attempt } from "../../../judge/attempt.ts";
import { type Case, callOf } from "../../../judge/case.ts";
import { advice, check, once, rubricFunction } from "../../../judge/check.ts";
import { framesOf, same } from "../../../judge/values.ts";
import {
  fail,
  note,
  PASS,
  passed,
  type Verdict,
} from "../../../judge/verdict.ts";
import type { Frame } from "../../../runtime/program.ts";
import { type Conventions, ownGrid } from "../conventions.ts";
import { picture, soup } from "../exhibits.ts";
import { cellOf, gridIn, stateOf } from "../frames.ts";

/** Pixels. A small gap between circles, or an allowance for Tk's border, is still right. */
const SLACK = 2;
const GRIDS = [gridFrom([".O"]), gridFrom(["O..", "..O"]), soup(ROWS, COLS, 8)];
const CANVAS = { canvas: { width: WIDTH, height: HEIGHT, background: "gray" } };
const WRONG_COLOURS =
  "Live cells must be filled with yellow, and dead cells with black.";

type T = Attempt<Conventions>;
type Judge = (frame: Frame, grid: Grid) => Verdict | undefined;

function drawing(t: T, grid: Grid, judge: Judge): Case {
  return {
    args: [CANVAS, ownGrid(grid, t.conventions)],
    input: ["draw_grid(canvas, grid)", picture(grid)],
    expected: picture(grid),
    judge(result) {
      const frame = framesOf(result).at(-1);
      if (!frame?.shapes.length)
        return fail(
          "Nothing was drawn on the canvas that it was given.",
          "An empty canvas.",
        );
      // A rectangle behind all the cells is only a background.
      const shapes = frame.shapes.filter(
        ([kind, x1, , x2]) => kind === "oval" || x2 - x1 < 2 * CELL_SIZE,
      );
      return judge({ ...frame, shapes }, grid);
    },
  };
}

function judged(t: T, judge: Judge): Promise<Verdict> {
  return t.decidedByLast(GRIDS.map((grid) => drawing(t, grid, judge)));
}

const anyDrawing = once((t: T) => judged(t, () => undefined));
const drawsSomething = async (t: T): Promise<boolean> =>
  passed(await anyDrawing(t));

const circles: Judge = ({ shapes }, grid) => {
  const cells = grid.flat().length;
  const odd = shapes.find(
    ([kind, x1, y1, x2, y2]) =>
      kind !== "oval" ||
      [x2 - x1, y2 - y1].some(
        (side) => Math.abs(Math.abs(side) - CELL_SIZE) > 2 * SLACK,
      ),
  );
  if (odd)
    return fail(
      "Each cell must be a circle, 25 pixels wide and high.",
      `A${odd[0] === "oval" ? "n" : ""} ${odd[0]} from (${odd[1]}, ${odd[2]}) to (${odd[3]}, ${odd[4]}).`,
      { expected: "An oval from (x, y) to (x + 25, y + 25)." },
    );
  if (shapes.length === cells) return undefined;
  return fail(
    "There must be one circle for every cell, dead ones included.",
    `Circles: ${shapes.length}`,
    { expected: `Circles: ${cells}` },
  );
};

const places: Judge = ({ shapes }, grid) => {
  const offCentre = (from: number, to: number): boolean =>
    Math.abs((((from + to) / 2) % CELL_SIZE) - CELL_SIZE / 2) > SLACK;
  const stray = shapes.find((shape) => {
    const [row, col] = cellOf(shape);
    return (
      grid[row]?.[col] === undefined ||
      offCentre(shape[1], shape[3]) ||
      offCentre(shape[2], shape[4])
    );
  });
  if (!stray) return undefined;
  const swapped = shapes
    .map(cellOf)
    .every(([row, col]) => grid[col]?.[row] !== undefined);
  return fail(
    `${swapped && !offCentre(stray[1], stray[3]) ? "x and y are swapped" : "A circle is out of place"}. A cell's circle starts at x = 25 * column, y = 25 * row.`,
    `A circle that starts at (${stray[1]}, ${stray[2]}).`,
    {
      expected: `Circles that fill (0, 0) to (${CELL_SIZE * grid[0].length}, ${CELL_SIZE * grid.length}).`,
    },
  );
};

const coloursInPlace: Judge = (frame, grid) => {
  const shown = gridIn(frame, grid.length, grid[0].length);
  if (same(shown, grid)) return undefined;
  const fills = new Set(frame.shapes.map((shape) => `fill="${shape[5]}"`));
  return fail(
    WRONG_COLOURS,
    shown.flat().includes(-1)
      ? [...fills].slice(0, 4).join(", ")
      : picture(shown, grid),
  );
};

/** For circles that are out of place, which has been charged: only count the colours. */
const coloursCounted: Judge = ({ shapes }, grid) => {
  const states = shapes.map((shape) => stateOf(shape[5]));
  const live = (cells: number[]): number => cells.filter(Boolean).length;
  return !states.includes(-1) && live(states) === live(grid.flat())
    ? undefined
    : fail(WRONG_COLOURS, `Circles that are not black: ${live(states)}`);
};

async function judgeDeleting(t: T): Promise<Verdict> {
  const call = callOf(drawing(t, GRIDS[2], circles));
  const [first, second] = (await t.run([call, call])).map(
    (result) => framesOf(result).at(-1)?.held ?? 0,
  );
  return second > first
    ? note(
        'Old circles pile up, which slows the window down. Start with canvas.delete("all").',
      )
    : PASS;
}

export default rubricFunction<Conventions>("draw_grid", {
  checks: {
    circles: check("Draws one 25-pixel circle for each cell", 5, {
      judge: async (t) =>
        (await drawsSomething(t)) ? judged(t, circles) : anyDrawing(t),
    }),
    places: check("Puts it at x = 25 * column, y = 25 * row", 5, {
      after: drawsSomething,
      judge: (t) => judged(t, places),
    }),
    colours: check(
      "Fills live cells with yellow and dead cells with black",
      5,
      {
        after: drawsSomething,
        judge: async (t) =>
          judged(
            t,
            (await t.passes("places")) ? coloursInPlace : coloursCounted,
          ),
      },
    ),
    deletes: advice("Removes the last picture's circles", {
      after: drawsSomething,
      judge: judgeDeleting,
    }),
  },
});
