/** A grid that is built cell by cell: by chance, or from the old grid beside it. */

import type { Moment } from "#lib/demo/moments.ts";
import {
  boardIn,
  type Cell,
  cellsUsed,
  rowsOf,
  type Scene,
} from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { corner, type Layout } from "./parts.ts";
import {
  callsOf,
  clickableAt,
  counted,
  drawCells,
  outline,
  placeName,
  sizeOf,
  stateName,
  wholeNumber,
} from "./slide-parts.ts";

interface Growth {
  /** The finished rows, and then any that is still being built. */
  cells: string[][];
  finished: number;
  isStarted: boolean;
  /** Rows that are the same list as an earlier one. */
  repeats: number[];
  /** The old grid has been given a second name. */
  isOldGrid: boolean;
}

/** Finds the new grid among the variables by its shape, since it may have any name. */
function growthAt({ stack, board, returns }: Moment): Growth {
  const lists = Object.values(stack[stack.length - 1].variables).filter(
    ({ items }) => items,
  );
  const fresh = lists.filter(
    ({ list }) => list !== board?.list && !board?.rows?.includes(list ?? -1),
  );
  const grid =
    (stack.length === 1 && rowsOf(returns) ? returns : undefined) ??
    fresh.findLast((one) => rowsOf(one)?.length) ??
    fresh.find(({ items }) => items?.length === 0);
  const ids = grid?.rows ?? [];
  const loose = fresh.findLast(
    (one) =>
      one.list !== grid?.list &&
      !ids.includes(one.list ?? -1) &&
      !one.items?.some(Array.isArray),
  );
  const isOldGrid =
    !fresh.length &&
    lists.filter(({ list }) => list === board?.list).length > 1;
  const rows = rowsOf(isOldGrid ? board : grid) ?? [];
  return {
    cells: loose ? [...rows, loose.items as string[]] : rows,
    finished: rows.length,
    isStarted: Boolean(grid),
    repeats: [...ids.keys()].filter((row) => ids.indexOf(ids[row]) < row),
    isOldGrid,
  };
}

const growthBefore = ({ past }: Scene): Growth =>
  growthAt(past.at(-2) ?? past[0]);

/** The cell that the lit line added or changed, if it was only one. */
function newCell(scene: Scene): Cell | undefined {
  const before = growthBefore(scene).cells;
  const changed = growthAt(scene.now).cells.flatMap((cells, row) =>
    cells.flatMap((text, col): Cell[] =>
      text === before[row]?.[col] ? [] : [[row, col]],
    ),
  );
  return changed.length === 1 ? changed[0] : undefined;
}

function drawGrowth(p: Pen, layout: Layout, size: Cell, scene: Scene): void {
  const { cells, finished } = growthAt(scene.now);
  const current = newCell(scene);
  drawCells(p, layout, size, cells, {
    current,
    ringOf: (row, col) =>
      row === current?.[0] && col === current[1] ? COLOURS.written : undefined,
  });
  if (cells.length > finished && finished < size[0])
    outline(
      p,
      corner(layout, finished, 0),
      size[1] * layout.size,
      layout.size,
      COLOURS.written,
      1.5,
    );
}

function describeGrowth(scene: Scene): string | undefined {
  const [now, before] = [growthAt(scene.now), growthBefore(scene)];
  const cell = newCell(scene);
  if (scene.now.kind !== "line") return undefined;
  if (now.isOldGrid && !before.isOldGrid)
    return "The old grid now has a second name. No new grid has been made.";
  if (now.isStarted && !before.isStarted)
    return `It starts a new grid, with ${now.finished ? counted(now.finished, "row") : "no rows yet"}.`;
  if (now.finished === before.finished + 1)
    return now.repeats.includes(before.finished)
      ? `It adds a list that is in the grid already, so row ${before.finished} is the very same list as an earlier row.`
      : `It adds row ${before.finished} to the new grid.`;
  if (cell) {
    const text = now.cells[cell[0]][cell[1]];
    return `It puts ${scene.inWords(text)} (${stateName(text)}) in ${placeName(cell)}.`;
  }
  return now.cells.length > before.cells.length && !now.cells.at(-1)?.length
    ? "It starts a new, empty row."
    : undefined;
}

const RULER = { left: 30, width: 360, y: 258 };

/** Any variable between 0 and 1 that is not the density is taken for the random number. */
function rollAt({ stack }: Moment, density: number): number | undefined {
  return Object.values(stack[0].variables)
    .map(({ text }) => Number(text))
    .findLast((value) => value > 0 && value < 1 && value !== density);
}

function drawRuler(p: Pen, density: number, roll?: number): void {
  const { left, width, y } = RULER;
  const xOf = (value: number): number => left + value * width;
  p.stroke(COLOURS.line);
  p.strokeWeight(1);
  p.fill("#000");
  p.rect(left, y, width, 14);
  p.fill(COLOURS.yellow);
  p.rect(left, y, density * width, 14);
  label(p, 0, left - 12, y + 7, 14, COLOURS.faint);
  label(p, 1, left + width + 12, y + 7, 14, COLOURS.faint);
  const middle = Math.min(360, Math.max(60, xOf(density)));
  label(p, `density ${density}`, middle, y + 28, 14, COLOURS.yellow);
  if (roll === undefined) return;
  const x = xOf(roll);
  p.noStroke();
  p.fill(COLOURS.written);
  p.triangle(x, y, x - 7, y - 12, x + 7, y - 12);
  label(p, roll.toFixed(3), x, y - 22, 14, COLOURS.written);
}

export const gridByChance: Drawing = {
  source: "slide-growing",
  width: 420,
  height: 300,
  draw(p, scene) {
    const [rows, cols, density] = scene.call.args as number[];
    const size = Math.min(58, 186 / rows, 290 / cols);
    const layout = { left: 195 - (cols * size) / 2, top: 30, size };
    drawGrowth(p, layout, [rows, cols], scene);
    for (const row of growthAt(scene.now).repeats) {
      const [x, y] = corner(layout, row + 0.5, cols);
      label(p, "same list", x + 4, y, 13, COLOURS.cross, "left");
    }
    drawRuler(p, density, rollAt(scene.now, density));
  },
  describe(scene) {
    const [rows, cols, density] = scene.call.args as number[];
    if (scene.now.kind === "start")
      return `create_grid is asked for ${counted(rows, "row")} of ${counted(cols, "cell")}. Nothing has been built yet.`;
    const grown = describeGrowth(scene);
    const roll = rollAt(scene.now, density);
    if (grown || roll === undefined || scene.now.kind !== "line") return grown;
    const rollBefore = (back: number): number | undefined =>
      rollAt(scene.past.at(-back) ?? scene.now, density);
    if (roll !== rollBefore(2))
      return `It picks a random number, which is about ${roll.toFixed(3)}.`;
    return roll === rollBefore(3)
      ? undefined
      : `${roll.toFixed(3)} is ${roll < density ? "" : "not "}below the density, ${density}.`;
  },
};

const OLD = { left: 24, top: 62, size: 35 };
const NEW = { ...OLD, left: 238 };

/** The cell whose neighbours were last counted or, without such a call, that was last read. */
function cellInHand({ events }: Scene): Cell | undefined {
  const [, row, col] = callsOf("count_neighbors", events).at(-1) ?? [];
  return typeof row === "number" && typeof col === "number"
    ? [row, col]
    : cellsUsed("read", events).at(-1);
}

export const oldBesideNew: Drawing = {
  source: "slide-growing",
  width: 420,
  height: 280,
  cells: clickableAt(OLD),
  draw(p, scene) {
    const [given] = scene.call.args as number[][][];
    const [size, old] = [sizeOf(scene), boardIn(scene)];
    const current = scene.now.kind === "line" ? cellInHand(scene) : undefined;
    const isSpoilt = (row: number, col: number): boolean =>
      old[row]?.[col] !== String(given[row][col]);
    drawCells(p, OLD, size, old, {
      current,
      ringOf(row, col) {
        if (isSpoilt(row, col)) return COLOURS.cross;
        const isCurrent = row === current?.[0] && col === current[1];
        return isCurrent ? COLOURS.yellow : undefined;
      },
    });
    if (current) {
      const [top, left] = current.map((index) => Math.max(0, index - 1));
      const [down, across] = [top, left].map(
        (from, axis) => Math.min(size[axis], current[axis] + 2) - from,
      );
      const from = corner(OLD, top, left);
      outline(p, from, across * OLD.size, down * OLD.size, COLOURS.text, 1.5);
    }
    drawGrowth(p, NEW, size, scene);
    const { isOldGrid } = growthAt(scene.now);
    label(p, "the old grid", 111, 20, 15, COLOURS.text);
    if (isOldGrid) label(p, "the same grid", 325, 20, 15, COLOURS.cross);
    else label(p, "the new grid", 325, 20, 15, COLOURS.written);
    if (given.some((cells, row) => cells.some((_, col) => isSpoilt(row, col))))
      label(p, "The old grid has been changed.", 210, 260, 14, COLOURS.cross);
    else label(p, "The old grid is as it was.", 210, 260, 14, COLOURS.faint);
  },
  describe(scene) {
    const { now } = scene;
    const cell = cellInHand(scene);
    const grown = describeGrowth(scene);
    const [state, count] = callsOf("next_state", now.events).at(-1) ?? [];
    if (now.kind !== "line") return undefined;
    if (typeof count === "number" && typeof state === "number")
      return `It asks next_state about a cell that is ${stateName(String(state))} and has ${counted(count, "live neighbour")}. ${grown ?? ""}`.trim();
    if (cell && callsOf("count_neighbors", now.events).length === 1) {
      const found = wholeNumber(now, "live_neighbors");
      return `It counts the live cells round ${placeName(cell)}${found === undefined ? "" : `, and live_neighbors is ${found}`}.`;
    }
    return grown;
  },
};
