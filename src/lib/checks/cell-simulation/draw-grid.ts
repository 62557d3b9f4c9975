import {
  BACKGROUND,
  CELL_SIZE,
  COLS,
  type Grid,
  gridFrom,
  HEIGHT,
  ROWS,
  WIDTH,
} from "../../engines/cell-simulation/index.ts";
import type { Frame } from "../../runtime/program.ts";
import type { Case } from "../trial.ts";
import { framesOf, same } from "../values.ts";
import { fail, note, PASS, passed, type Verdict } from "../verdict.ts";
import { cellOf, gridIn, stateOf } from "./frames.ts";
import { cellCheck, ownGrid, picture, type Style, soup } from "./style.ts";

/** Pixels. A small gap between circles, or an allowance for Tk's border, is still right. */
const SLACK = 2;
const CANVAS = { width: WIDTH, height: HEIGHT, background: BACKGROUND };
const GRIDS = [gridFrom([".O"]), gridFrom(["O..", "..O"]), soup(ROWS, COLS, 8)];

type Judge = (frame: Frame, grid: Grid) => Verdict | undefined;

function drawing(grid: Grid, style: Style, judge: Judge): Case {
  return {
    call: { args: [{ canvas: CANVAS }, ownGrid(grid, style)] },
    evidence: {
      input: ["draw_grid(canvas, grid)", picture(grid)],
      expected: picture(grid),
    },
    judge(result) {
      const frame = framesOf(result).at(-1);
      if (!frame?.shapes.length)
        return fail("Nothing was drawn on the canvas that it was given.", {
          actual: "An empty canvas.",
        });
      // A rectangle behind all the cells is only a background.
      const shapes = frame.shapes.filter(
        ([kind, x1, , x2]) => kind === "oval" || x2 - x1 < 2 * CELL_SIZE,
      );
      return judge({ ...frame, shapes }, grid);
    },
  };
}

const circles: Judge = ({ shapes }, grid) => {
  const cells = grid.flat().length;
  const odd = shapes.find(
    ([kind, x1, y1, x2, y2]) =>
      kind !== "oval" ||
      [x2 - x1, y2 - y1].some(
        (side) => Math.abs(Math.abs(side) - CELL_SIZE) > 2 * SLACK,
      ),
  );
  if (odd) {
    return fail("Each cell must be a circle, 25 pixels wide and high.", {
      expected: "An oval from (x, y) to (x + 25, y + 25).",
      actual: `A${odd[0] === "oval" ? "n" : ""} ${odd[0]} from (${odd[1]}, ${odd[2]}) to (${odd[3]}, ${odd[4]}).`,
    });
  }
  return shapes.length === cells
    ? undefined
    : fail("There must be one circle for every cell, dead ones included.", {
        expected: `Circles: ${cells}`,
        actual: `Circles: ${shapes.length}`,
      });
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
    {
      expected: `Circles that fill (0, 0) to (${CELL_SIZE * grid[0].length}, ${CELL_SIZE * grid.length}).`,
      actual: `A circle that starts at (${stray[1]}, ${stray[2]}).`,
    },
  );
};

const WRONG_COLOURS =
  "Live cells must be filled with yellow, and dead cells with black.";

const coloursInPlace: Judge = (frame, grid) => {
  const shown = gridIn(frame, grid.length, grid[0].length);
  const fills = [
    ...new Set(frame.shapes.map((shape) => `fill="${shape[5]}"`)),
  ].slice(0, 4);
  return same(shown, grid)
    ? undefined
    : fail(WRONG_COLOURS, {
        actual: shown.flat().includes(-1)
          ? fills.join(", ")
          : picture(shown, grid),
      });
};

/** For circles that are out of place, which has been charged: only count the colours. */
const coloursCounted: Judge = ({ shapes }, grid) => {
  const states = shapes.map((shape) => stateOf(shape[5]));
  const live = (cells: number[]): number => cells.filter(Boolean).length;
  return !states.includes(-1) && live(states) === live(grid.flat())
    ? undefined
    : fail(WRONG_COLOURS, {
        actual: `Circles that are not black: ${live(states)}`,
      });
};

export const drawGrid = cellCheck({
  name: "draw_grid",
  criteria: {
    circles: { title: "Draws one 25-pixel circle for each cell", marks: 5 },
    places: { title: "Puts it at x = 25 * column, y = 25 * row", marks: 5 },
    colours: {
      title: "Fills live cells with yellow and dead cells with black",
      marks: 5,
    },
    deletes: { title: "Removes the last picture's circles", marks: 0 },
  },
  async judge(trial) {
    const judged = (judge: Judge): Promise<Verdict> =>
      trial.decidedByLast(
        GRIDS.map((grid) => drawing(grid, trial.style, judge)),
      );
    const drawsAtAll = await judged(() => undefined);
    if (!passed(drawsAtAll)) return { circles: drawsAtAll };

    const placed = await judged(places);
    const { call } = drawing(GRIDS[2], trial.style, circles);
    const [first, second] = (await trial.run([call, call])).map(
      (result) => framesOf(result).at(-1)?.held ?? 0,
    );
    return {
      circles: await judged(circles),
      places: placed,
      colours: await judged(passed(placed) ? coloursInPlace : coloursCounted),
      deletes:
        second > first
          ? note(
              'Old circles pile up, which slows the window down. Start with canvas.delete("all").',
            )
          : PASS,
    };
  },
});
