/** A list of lists as it is built: the outer list on the left, with an arrow to each row that it holds. */

import type { Moment } from "#lib/demo/moments.ts";
import type { Scene } from "#lib/demo/scene.ts";
import type { TracedValue } from "#lib/runtime/program.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  changedAt,
  counted,
  drawLifeCell,
  drawPlaces,
  flatItems,
} from "./life-cells.ts";
import { centre, corner } from "./parts.ts";

export const MAX_SIDE = 6;
const ROWS = { left: 168, top: 40, size: 40 };
const OUTER = { left: 26, width: 54 };

interface Memory {
  /** For each item of the outer list, the number of the row that it is. Undefined until there is an outer list. */
  slots?: (number | null)[];
  /** The cells of every row, by its number, whether or not the outer list has it yet. */
  rows: Map<number, string[]>;
}

function memoryAt({ stack, returns }: Moment, { result }: Scene): Memory {
  const lists = [
    returns,
    ...stack.flatMap((call) => Object.values(call.variables)),
  ].filter((value): value is TracedValue => value?.items !== undefined);
  // An empty list could become a row or the board. What is returned in the end says which.
  const returned = result.trace?.steps.at(-2)?.returns;
  const board = result.trace?.values[returned ?? -1]?.list;
  const outer =
    lists.find(({ list }) => list === board) ??
    lists.find((list) => !flatItems(list));
  const rows = new Map<number, string[]>();
  for (const [index, item] of outer?.items?.entries() ?? [])
    if (Array.isArray(item)) rows.set(outer?.rows?.[index] ?? -1, item);
  for (const list of lists) {
    const cells = flatItems(list);
    if (cells && list.list !== outer?.list) rows.set(list.list ?? -1, cells);
  }
  return { slots: outer && (outer.rows ?? []), rows };
}

function memories(scene: Scene): [before: Memory, now: Memory] {
  return [
    memoryAt(scene.past.at(-2) ?? scene.now, scene),
    memoryAt(scene.now, scene),
  ];
}

const timesHeld = ({ slots = [] }: Memory, row: number | null): number =>
  slots.filter((one) => one === row).length;

function drawOuter(p: Pen, memory: Memory, heldBefore: number): void {
  const { slots, rows } = memory;
  if (!slots) return;
  const { left, width } = OUTER;
  const shown = slots.slice(0, MAX_SIDE);
  p.fill(COLOURS.square);
  p.stroke(COLOURS.line);
  p.strokeWeight(1.5);
  p.rect(left, ROWS.top, width, Math.max(1, shown.length) * ROWS.size, 6);
  if (slots.length === 0)
    label(p, "empty", left + width / 2, ROWS.top + 20, 14, COLOURS.faint);
  for (const [index, row] of shown.entries()) {
    const [, from] = centre(ROWS, index, 0);
    label(p, `[${index}]`, left + width / 2, from, 16, COLOURS.text);
    const place = [...rows.keys()].indexOf(row ?? -1);
    if (place < 0) continue;
    const [, to] = centre(ROWS, place, 0);
    let colour = index < heldBefore ? COLOURS.nought : COLOURS.written;
    if (timesHeld(memory, row) > 1) colour = COLOURS.cross;
    const tip = ROWS.left - 2;
    p.stroke(colour);
    p.strokeWeight(2.5);
    p.line(left + width, from, tip - 20, to);
    p.line(tip - 20, to, tip - 8, to);
    p.noStroke();
    p.fill(colour);
    p.triangle(tip, to, tip - 10, to - 6, tip - 10, to + 6);
  }
}

function summary({ slots = [] }: Memory): string {
  const lists = new Set(slots.filter((row) => row !== null)).size;
  const arrows = slots.filter((row) => row !== null).length;
  return `${counted(arrows, "arrow")} to ${counted(lists, "row")}`;
}

export const rowsInMemory: Drawing = {
  source: "rows-in-memory",
  width: 420,
  height: 310,
  cells: () => ({
    rows: MAX_SIDE,
    cols: MAX_SIDE,
    size: ROWS.size,
    corner: (row, col) => corner(ROWS, row, col),
    describe: (row, col) =>
      `${counted(row + 1, "row")} and ${counted(col + 1, "column")}`,
  }),
  draw(p, scene) {
    const [before, now] = memories(scene);
    label(p, "the board", 53, 20, 14, COLOURS.faint);
    label(p, "its rows", ROWS.left + 2, 20, 14, COLOURS.faint, "left");
    drawPlaces(p, ROWS, MAX_SIDE, MAX_SIDE);
    drawOuter(p, now, before.slots?.length ?? 0);
    for (const [place, [row, cells]] of [...now.rows]
      .slice(0, MAX_SIDE)
      .entries()) {
      const known = before.rows.get(row)?.length ?? 0;
      for (const [col, text] of cells.slice(0, MAX_SIDE).entries())
        drawLifeCell(
          p,
          ROWS,
          [place, col],
          scene.inWords(text),
          col < known ? undefined : COLOURS.written,
        );
      if (timesHeld(now, row) === 0)
        label(
          p,
          "not added",
          ROWS.left - 6,
          centre(ROWS, place, 0)[1],
          13,
          COLOURS.faint,
          "right",
        );
    }
    if (now.slots) label(p, summary(now), 210, 295, 14, COLOURS.faint);
  },
  describe(scene) {
    const [before, now] = memories(scene);
    const [first, second] = (scene.call.args ?? []).map(Number);
    if (scene.now.kind === "start")
      return `${scene.call.name} is asked for ${counted(first, "row")} and ${counted(second, "column")}.`;
    const held = now.slots?.length ?? 0;
    if (now.slots?.some((row) => row !== null && timesHeld(now, row) > 1))
      return `The board has ${summary(now)}, so one row stands in several places.`;
    if (scene.now.kind === "return") return undefined;
    if (held > (before.slots?.length ?? 0))
      return `The board grows. It now has ${summary(now)}.`;
    if (now.slots && !before.slots)
      return "It makes the board, with no rows in it yet.";
    const made = [...now.rows].find(([row]) => !before.rows.has(row));
    if (made)
      return `It makes a new row, [${scene.inWords(made[1].join(", "))}], which is not in the board yet.`;
    return now.slots && changedAt(scene).length === 0
      ? `The board has ${summary(now)}.`
      : undefined;
  },
};
