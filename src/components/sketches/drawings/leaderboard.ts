/** The dictionary of scores, beside the file that it is kept in or the order that it is shown in. */

import type { Moment } from "#lib/demo/moments.ts";
import { filesAfter, type Scene, unquoted } from "#lib/demo/scene.ts";
import { LEADERBOARD_FILE } from "#lib/engines/noughts-and-crosses/leaderboard.ts";
import type { TraceEvent } from "#lib/runtime/program.ts";
import { COLOURS, label, type Pen } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { listed } from "./parts.ts";
import { type Box, drawTerminal } from "./terminal.ts";

const LEFT: Box = { left: 10, top: 28, width: 186, height: 118 };
const RIGHT: Box = { ...LEFT, left: 224 };
const BELOW: Box = { left: 10, top: 208, width: 400, height: 84 };
const [ROW, COLUMNS] = [18, 21];

type Entry = [key: string, value: string];

const ENTRY = /('(?:\\.|[^'])*'|"(?:\\.|[^"])*"): ([^,}]*)/g;

function entriesOf(text: string): Entry[] {
  return [...text.matchAll(ENTRY)].map(([, key, value]) => [
    unquoted(key),
    value,
  ]);
}

/** The dictionary that the latest of these moments had in hand, whatever it was called. */
function dictionaryIn(moments: Moment[]): Entry[] | undefined {
  for (const { returns, stack } of moments.toReversed()) {
    const values = [returns, ...Object.values(stack[0].variables).reverse()];
    const found = values.find((value) => value?.text.startsWith("{"));
    if (found) return entriesOf(found.text);
  }
  return undefined;
}

/** The entries that the lit line added or changed. */
function freshEntries({ past }: Scene): Entry[] {
  const before = new Map(dictionaryIn(past.slice(0, -1)));
  return past.length > 1
    ? (dictionaryIn(past) ?? []).filter(
        ([key, value]) => before.get(key) !== value,
      )
    : [];
}

const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

interface Panel {
  title: string;
  /** A line of text, or words to show in place of any. */
  rows: string[] | string;
  edge?: string;
  lit?(row: number): boolean;
}

function drawPanel(
  p: Pen,
  { left, top, width, height }: Box,
  { title, rows, edge, lit }: Panel,
): void {
  label(
    p,
    clipped(title, 23),
    left + 2,
    top - 12,
    13,
    edge ?? COLOURS.faint,
    "left",
  );
  p.fill(COLOURS.square);
  p.stroke(edge ?? COLOURS.line);
  p.strokeWeight(edge ? 2.5 : 1);
  p.rect(left, top, width, height, 6);
  if (typeof rows === "string") {
    label(p, rows, left + width / 2, top + height / 2, 14, COLOURS.faint);
    return;
  }
  const room = Math.floor((height - 8) / ROW);
  const shown =
    rows.length > room
      ? [...rows.slice(0, room - 1), `… ${rows.length - room + 1} more`]
      : rows;
  for (const [row, text] of shown.entries()) {
    const y = top + 5 + row * ROW;
    p.noStroke();
    p.fill(COLOURS.lit);
    if (text === rows[row] && lit?.(row))
      p.rect(left + 3, y, width - 6, ROW, 3);
    label(p, text, left + 6, y + ROW / 2, 14, COLOURS.text, "left");
  }
}

function drawDictionary(p: Pen, box: Box, scene: Scene, lit: string[]): void {
  const entries = dictionaryIn(scene.past);
  const widest = Math.min(
    11,
    Math.max(0, ...(entries ?? []).map(([key]) => key.length)),
  );
  const rows = entries?.map(
    ([key, value]) =>
      `${clipped(key, 11).padEnd(widest)} → ${clipped(scene.inWords(value), 6)}`,
  );
  drawPanel(p, box, {
    title: "in the program",
    rows: rows?.length === 0 ? "no entries" : (rows ?? "no scores yet"),
    lit: (row) => lit.includes(entries?.[row][0] ?? ""),
  });
}

function drawFile(
  p: Pen,
  box: Box,
  name: string,
  text: string | undefined,
  { now }: Scene,
): void {
  const used = now.events.findLast(
    (event) => "name" in event && event.name === name,
  )?.kind;
  const rows = text
    ?.split("\n")
    .flatMap((line) => line.match(new RegExp(`.{1,${COLUMNS}}`, "g")) ?? [""]);
  const edges: Record<string, string> = {
    "file read": COLOURS.yellow,
    "file changed": COLOURS.written,
  };
  drawPanel(p, box, {
    title: name,
    rows: text === "" ? "empty" : (rows ?? "no such file"),
    edge: used && edges[used],
  });
}

type Happening =
  | "read"
  | "emptied"
  | "written"
  | "removed"
  | "draft begun"
  | "draft written"
  | "swapped in";

/** Any file but the leaderboard counts as a draft. It is swapped in if it goes as the leaderboard changes. */
function happenings(events: TraceEvent[]): Happening[] {
  return events.flatMap((event, index): Happening[] => {
    if (event.kind === "file read")
      return event.name === LEADERBOARD_FILE ? ["read"] : [];
    if (event.kind !== "file changed") return [];
    if (event.name !== LEADERBOARD_FILE) {
      if (event.text === null || !event.name.includes("leaderboard")) return [];
      return [event.text === "" ? "draft begun" : "draft written"];
    }
    if (event.text === null) return ["removed"];
    const swapped = [events[index - 1], events[index + 1]].some(
      (other) => other?.kind === "file changed" && other.text === null,
    );
    if (swapped) return ["swapped in"];
    return [event.text === "" ? "emptied" : "written"];
  });
}

const IN_WORDS: Record<Happening, string> = {
  read: `It reads ${LEADERBOARD_FILE}.`,
  emptied: `${LEADERBOARD_FILE} is now empty. Anything that it held has gone.`,
  written: `The new text is now in ${LEADERBOARD_FILE}.`,
  removed: `${LEADERBOARD_FILE} is removed.`,
  "draft begun": "It opens a second file as a draft, which starts empty.",
  "draft written": "The new text is now in the draft.",
  "swapped in": `The draft takes the place of ${LEADERBOARD_FILE}, in one move.`,
};

function drawHistory(p: Pen, { events, now }: Scene): void {
  const all = happenings(events)
    .filter((one) => one !== "draft begun")
    .slice(-3);
  const isFresh = happenings(now.events).includes(all[all.length - 1]);
  let x = LEFT.left;
  for (const [index, text] of all.entries()) {
    const width = 7.9 * text.length + 12;
    const lit = isFresh && index === all.length - 1;
    if (index > 0) label(p, "→", x - 10, 165, 14, COLOURS.faint);
    p.noStroke();
    p.fill(lit ? COLOURS.lit : COLOURS.square);
    p.rect(x, 154, width, 22, 11);
    label(
      p,
      text,
      x + width / 2,
      165,
      13,
      text === "emptied" ? COLOURS.cross : COLOURS.text,
    );
    x += width + 20;
  }
}

function drawScreen(p: Pen, box: Box, scene: Scene): void {
  label(
    p,
    "on the screen",
    box.left + 2,
    box.top - 12,
    13,
    COLOURS.faint,
    "left",
  );
  drawTerminal(p, box, scene);
}

function printedInWords({ now }: Scene): string | undefined {
  const text = now.events
    .map((event) => (event.kind === "output" ? event.text : ""))
    .join("")
    .trim();
  return text ? `It prints “${clipped(text, 70)}”` : undefined;
}

function entriesInWords(scene: Scene): string | undefined {
  const fresh = freshEntries(scene)
    .slice(0, 4)
    .map(([key, value]) => `${key} has the score ${scene.inWords(value)}`);
  return fresh.length > 0 ? `In the program, ${listed(fresh)}.` : undefined;
}

export const scoresAndFile: Drawing = {
  source: "leaderboard",
  width: 420,
  height: 300,
  draw(p, scene) {
    const { [LEADERBOARD_FILE]: text, ...others } = filesAfter(
      scene.events,
      scene.call.files,
    );
    drawFile(p, LEFT, LEADERBOARD_FILE, text, scene);
    drawDictionary(
      p,
      RIGHT,
      scene,
      freshEntries(scene).map(([key]) => key),
    );
    const latest = happenings(scene.now.events).at(-1);
    if (latest === "read") label(p, "→", 210, 87, 24, COLOURS.yellow);
    if (latest === "written") label(p, "←", 210, 87, 24, COLOURS.written);
    drawHistory(p, scene);

    const [draft] = Object.entries(others);
    if (draft) drawFile(p, { ...BELOW, width: LEFT.width }, ...draft, scene);
    drawScreen(
      p,
      draft ? { ...BELOW, left: RIGHT.left, width: RIGHT.width } : BELOW,
      scene,
    );
  },
  describe(scene) {
    const sentences = [
      ...happenings(scene.now.events).map((one) => IN_WORDS[one]),
      entriesInWords(scene),
      printedInWords(scene),
    ];
    return sentences.filter(Boolean).join(" ") || undefined;
  },
};

/** A list that has an item for each name, in the order that it has now. */
function orderIn({ stack }: Moment, names: string[]): string[] | undefined {
  return Object.values(stack[stack.length - 1].variables)
    .map(({ items }) => items?.map((item) => [item].flat().join()) ?? [])
    .map((items) =>
      items.flatMap(
        (item) =>
          names.find(
            (name) => unquoted(item) === name || item.includes(`'${name}'`),
          ) ?? [],
      ),
    )
    .findLast((order) => order.length > 0 && order.length === names.length);
}

const namesIn = ({ past }: Scene): string[] =>
  (dictionaryIn(past) ?? []).map(([name]) => name);

export const scoresInOrder: Drawing = {
  source: "leaderboard",
  width: 420,
  height: 300,
  draw(p, scene) {
    const names = namesIn(scene);
    const held = Object.values(scene.now.stack[0].variables).map(({ text }) =>
      unquoted(text),
    );
    const order = orderIn(scene.now, names);
    const right = { ...RIGHT, left: 264, width: 146 };
    drawDictionary(p, LEFT, scene, held);
    drawPanel(p, right, {
      title: "a list of names",
      rows: order?.map((name) => clipped(name, 15)) ?? "no list yet",
      lit: (row) => held.includes(order?.[row] ?? ""),
    });
    // Each name is joined to its entry, so that a sort is seen to move it.
    const yOf = (row: number): number => LEFT.top + 5 + (row + 0.5) * ROW;
    for (const [row, name] of order && order.length <= 6
      ? order.entries()
      : []) {
      p.stroke(held.includes(name) ? COLOURS.yellow : COLOURS.line);
      p.strokeWeight(2);
      p.line(
        LEFT.left + LEFT.width,
        yOf(names.indexOf(name)),
        right.left,
        yOf(row),
      );
    }
    drawScreen(p, { ...BELOW, top: 178, height: 114 }, scene);
  },
  describe(scene) {
    const [before, order] = [scene.past.at(-2), scene.now].map(
      (moment) => moment && orderIn(moment, namesIn(scene)),
    );
    if (order && String(order) !== String(before))
      return clipped(`The names are now in this order: ${listed(order)}.`, 140);
    return happenings(scene.now.events).includes("read")
      ? IN_WORDS.read
      : printedInWords(scene);
  },
};
