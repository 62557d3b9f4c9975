/** A grid laid out in one flat list: in a line, and folded into rows so that its border shows. */

import type { Moment } from "#lib/demo/moments.ts";
import { boardIn, type Cell, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { centre, corner, type Layout, tile } from "./parts.ts";
import {
  clickableAt,
  drawCells,
  outline,
  placeName,
  sizeOf,
  wholeNumber,
} from "./slide-parts.ts";

const FOLDS = [8, 220].map((left) => ({ left, top: 104, size: 32 }));
/** The real cells of the first fold, inside its border. */
const INSIDE = { left: 40, top: 136, size: 32 };

const widthOf = (scene: Scene): number => sizeOf(scene)[1] + 2;

/** The variables that are as long as the grid with its border. */
function flatLists(
  scene: Scene,
  moment: Moment = scene.now,
): [string, string[]][] {
  const length = (sizeOf(scene)[0] + 2) * widthOf(scene);
  return Object.entries(moment.stack[moment.stack.length - 1].variables)
    .filter(([, { items }]) => items?.length === length)
    .map(([name, { items = [] }]) => [name, items.map(String)]);
}

function placeOf(scene: Scene, index: number): Cell {
  return [Math.floor(index / widthOf(scene)), index % widthOf(scene)];
}

function isReal(scene: Scene, index: number): boolean {
  const [[row, col], [rows, cols]] = [placeOf(scene, index), sizeOf(scene)];
  return row >= 1 && row <= rows && col >= 1 && col <= cols;
}

function indexInHand(scene: Scene): number | undefined {
  const i = wholeNumber(scene.now, "i");
  const isUsed = scene.now.kind === "line" && flatLists(scene).length > 0;
  return isUsed && i !== undefined && isReal(scene, i) ? i : undefined;
}

function drawList(
  p: Pen,
  scene: Scene,
  layout: Layout,
  items: string[],
  cellOf: (index: number) => Cell,
  ringOf: (index: number) => string | undefined,
): void {
  for (const [index, text] of items.entries()) {
    const dead = isReal(scene, index) ? "#000" : COLOURS.square;
    const fill = text === "1" ? COLOURS.yellow : dead;
    tile(p, layout, cellOf(index), fill, ringOf(index));
    const ink = text === "1" ? COLOURS.panel : COLOURS.faint;
    if (layout.size > 20)
      label(p, index, ...centre(layout, ...cellOf(index)), 13, ink);
  }
}

export const flatList: Drawing = {
  source: "slide-flat",
  width: 420,
  height: 296,
  cells: clickableAt(INSIDE),
  showsVariable: (name, scene) =>
    flatLists(scene)
      .slice(0, FOLDS.length)
      .some(([drawn]) => drawn === name),
  draw(p, scene) {
    const [lists, i] = [flatLists(scene), indexInHand(scene)];
    const [rows, cols] = sizeOf(scene);
    if (lists.length === 0) {
      label(p, "grid", 104, 90, 15, COLOURS.text);
      drawCells(p, INSIDE, [rows, cols], boardIn(scene));
      label(p, "no flat list with a border yet", 210, 42, 14, COLOURS.faint);
      return;
    }
    const own = (index: number): string | undefined =>
      index === i ? COLOURS.written : undefined;
    const withNeighbours = (index: number): string | undefined => {
      const isNear =
        i !== undefined &&
        placeOf(scene, index).every(
          (at, axis) => Math.abs(at - placeOf(scene, i)[axis]) <= 1,
        );
      return own(index) ?? (isNear ? COLOURS.good : undefined);
    };
    const [[first, items]] = lists;
    const strip = { left: 8, top: 30, size: 404 / items.length };
    label(p, `${first}, in one line`, 8, 15, 14, COLOURS.text, "left");
    drawList(p, scene, strip, items, (index) => [0, index], withNeighbours);
    for (let index = 0; index < items.length; index += widthOf(scene))
      label(p, index, centre(strip, 0, index)[0], 56, 13, COLOURS.faint);

    for (const [at, [name, cells]] of lists.slice(0, 2).entries()) {
      const fold = FOLDS[at];
      label(p, `${name}, folded`, fold.left, 90, 14, COLOURS.text, "left");
      const ringOf = at === 0 ? withNeighbours : own;
      drawList(p, scene, fold, cells, (n) => placeOf(scene, n), ringOf);
      const [width, height] = [cols * fold.size, rows * fold.size];
      outline(p, corner(fold, 1, 1), width, height, COLOURS.line, 1);
      if (i === undefined) continue;
      const from = corner(fold, ...placeOf(scene, i));
      outline(p, from, fold.size, fold.size, COLOURS.written, 4);
    }
    const key = "Numbers are indexes. Grey places are the border.";
    label(p, key, 210, 282, 13, COLOURS.faint);
  },
  describe(scene) {
    const { now, past } = scene;
    const before = past.at(-2);
    if (now.kind !== "line" || !before) return undefined;
    const [lists, earlier] = [flatLists(scene), flatLists(scene, before)];
    const made = lists[earlier.length];
    if (made) return `${made[0]} is a flat list with ${made[1].length} places.`;
    const idsAt = ({ stack }: Moment): unknown[] =>
      lists.map(([name]) => stack[0].variables[name]?.list);
    const [[a, b], [oldA, oldB]] = [idsAt(now), idsAt(before)];
    if (a !== b && a === oldB && b === oldA)
      return `The two lists swap names, so ${lists[0][0]} is now the one that was being written.`;
    for (const [at, [name, items]] of lists.entries()) {
      const changed = [...items.keys()].filter(
        (index) => items[index] !== earlier[at][1][index],
      );
      if (changed.length === 1)
        return `It writes ${scene.inWords(items[changed[0]])} at index ${changed[0]} of ${name}.`;
      if (changed.length > 1)
        return `It changes ${changed.length} places of ${name}.`;
    }
    const [i, count] = [indexInHand(scene), wholeNumber(now, "count")];
    if (i === undefined) return undefined;
    const [row, col] = placeOf(scene, i);
    if (i !== wholeNumber(before, "i"))
      return `It moves on to index ${i}, which is ${placeName([row - 1, col - 1])} of the grid.`;
    return count === undefined
      ? undefined
      : `For the cell at index ${i}, count stands at ${count}.`;
  },
};
