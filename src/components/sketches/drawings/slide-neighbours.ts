/** The 3 by 3 block round one cell, with the places that lie beyond the edge. */

import { boardIn, type Cell, cellsUsed, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { centre, corner, includesCell, tile } from "./parts.ts";
import {
  clickableAt,
  counted,
  disc,
  outline,
  placeName,
  sizeOf,
  stateName,
  wholeNumber,
} from "./slide-parts.ts";

const GRID = { left: 72, top: 70, size: 44 };

const targetOf = ({ call }: Scene): Cell => call.args?.slice(1) as Cell;

function isInBlock(scene: Scene, [row, col]: Cell): boolean {
  const [r, c] = targetOf(scene);
  return Math.abs(row - r) <= 1 && Math.abs(col - c) <= 1;
}

/** The places that `r` and `c` have named. A place off the grid is never read, so only they can show it. */
function walk(scene: Scene): { visited: Cell[]; at?: Cell; isNew?: boolean } {
  const visited: Cell[] = [];
  let isNew = false;
  for (const [index, moment] of scene.past.entries()) {
    const [r, c] = [wholeNumber(moment, "r"), wholeNumber(moment, "c")];
    isNew = c !== wholeNumber(scene.past[index - 1], "c");
    if (isNew && r !== undefined && c !== undefined) visited.push([r, c]);
  }
  // In a student's code, those names may mean something else.
  if (!visited.every((cell) => isInBlock(scene, cell))) return { visited: [] };
  const last = visited.at(-1);
  const isThere =
    scene.now.kind === "line" &&
    last?.[0] === wholeNumber(scene.now, "r") &&
    last?.[1] === wholeNumber(scene.now, "c");
  return { visited, at: isThere ? last : undefined, isNew };
}

export const neighbourhood: Drawing = {
  source: "slide-neighbours",
  width: 420,
  height: 300,
  cells: clickableAt(GRID),
  draw(p, scene) {
    const [[rows, cols], grid] = [sizeOf(scene), boardIn(scene)];
    const [target, { visited, at }] = [targetOf(scene), walk(scene)];
    const read = cellsUsed("read", scene.events);
    const lit = [...cellsUsed("read", scene.now.events), ...(at ? [at] : [])];
    const numberColour = (axis: 0 | 1, index: number): string =>
      lit.some((cell) => cell[axis] === index) ? COLOURS.yellow : COLOURS.faint;

    for (let row = -1; row <= rows; row++) {
      label(p, row, 14, centre(GRID, row, 0)[1], 14, numberColour(0, row));
      for (let col = -1; col <= cols; col++) {
        const [x, y] = centre(GRID, row, col);
        if (row < 0) label(p, col, x, 13, 14, numberColour(1, col));
        const text = grid[row]?.[col];
        const ring = includesCell(lit, row, col) ? COLOURS.yellow : undefined;
        const wasRead = includesCell(read, row, col);
        if (text !== undefined) {
          const fill = wasRead ? COLOURS.lit : COLOURS.square;
          tile(p, GRID, [row, col], fill, ring);
          disc(p, [x, y], 26, text);
          if (wasRead && text === "1") label(p, "✓", x, y, 17, COLOURS.panel);
          if (wasRead && !isInBlock(scene, [row, col]))
            outline(p, corner(GRID, row, col), 44, 44, COLOURS.cross);
        } else {
          tile(p, GRID, [row, col], COLOURS.panel, ring);
          const sign = includesCell(visited, row, col) ? "off" : "·";
          label(p, sign, x, y, 14, COLOURS.faint);
        }
      }
    }
    const block = corner(GRID, target[0] - 1, target[1] - 1);
    outline(p, block, 3 * GRID.size, 3 * GRID.size, COLOURS.text, 1.5);
    p.stroke(COLOURS.written);
    p.strokeWeight(3);
    p.circle(...centre(GRID, ...target), 36);

    const { returns, stack } = scene.now;
    const answer = stack.length === 1 ? returns?.text : undefined;
    const count = answer ?? wholeNumber(scene.now, "count");
    if (count === undefined) return;
    label(p, answer ? "returns" : "count", 380, 128, 15, COLOURS.faint);
    const text = scene.inWords(String(count)).slice(0, 5);
    label(p, text, 380, 162, text.length > 2 ? 20 : 40, COLOURS.text);
  },
  describe(scene) {
    const { now, past } = scene;
    const [grid, target] = [boardIn(scene), targetOf(scene)];
    if (now.kind === "start")
      return `count_neighbors is asked about ${placeName(target)}, the cell in the blue ring.`;
    const read = cellsUsed("read", now.events);
    if (read.length > 1) return `It looks at ${counted(read.length, "cell")}.`;
    if (read.length === 1) {
      const [[row, col]] = read;
      const far = isInBlock(scene, read[0]) ? "" : " That is not a neighbour.";
      return `It looks at ${placeName(read[0])}, which is ${stateName(grid[row]?.[col])}.${far}`;
    }
    const { at, isNew } = walk(scene);
    const hasCounted =
      wholeNumber(now, "count") !== wholeNumber(past.at(-2), "count");
    if (!at || hasCounted) return undefined;
    if (isNew) return `It moves on to ${placeName(at)}.`;
    const loop = past.find((one) => wholeNumber(one, "c") !== undefined);
    if (now.line === loop?.line) return `That is all for row ${at[0]}.`;
    if (includesCell([target], ...at))
      return `The place at ${placeName(at)} is the cell itself.`;
    return grid[at[0]]?.[at[1]] === undefined
      ? `The place at ${placeName(at)} is beyond the edge of the grid.`
      : `The place at ${placeName(at)} is on the grid, and is not the cell itself.`;
  },
};
