/** The states of menu, and those of the driver that calls it, each above the screen. */

import type { Scene } from "#lib/demo/scene.ts";
import { COLOURS, label } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import { type Diagram, drawStates, returnedIn } from "./state-diagram.ts";
import { drawTerminal } from "./terminal.ts";
import { terminalInWords } from "./terminal-words.ts";

export const OPTIONS = ["1", "2", "3", "q"];
const MEANINGS = ["play", "save", "leaderboard", "end"];
const SCREEN = { left: 6, top: 176, width: 408, height: 144 };
const OPTION_Y = 134;
const optionX = (index: number): number => 54 + 104 * index;

const MENU: Diagram = {
  show: { text: "show options", x: 64, y: 20, next: { ask: "" } },
  ask: { text: "ask", x: 210, y: 20, next: { test: "" } },
  test: {
    text: "an option?",
    x: 210,
    y: 70,
    next: {
      refuse: "no",
      ...Object.fromEntries(OPTIONS.map((option) => [`'${option}'`, ""])),
    },
  },
  refuse: { text: "say so", x: 356, y: 70, next: { ask: "" } },
  ...Object.fromEntries(
    OPTIONS.map((option, index) => [
      `'${option}'`,
      { text: `return '${option}'`, x: optionX(index), y: OPTION_Y },
    ]),
  ),
};

function menuTrail(scene: Scene): string[] {
  const { events, now, result } = scene;
  const questions = result.log?.filter(({ kind }) => kind === "input") ?? [];
  const trail: string[] = [];
  let asked = 0;
  for (const event of events) {
    if (event.kind === "input") {
      asked++;
      trail.push("ask");
      if (event.answer !== undefined && !now.events.includes(event))
        trail.push("test");
    }
    if (event.kind !== "output") continue;
    if (asked === 0) trail.push("show");
    // A message is a refusal only if another question follows it.
    else if (asked < questions.length) trail.push("refuse");
  }
  return [...trail, returnedIn(scene) ?? ""];
}

export const menuStates: Drawing = {
  source: "menu-states",
  width: 420,
  height: 326,
  cells: () => ({
    rows: 1,
    cols: OPTIONS.length,
    size: 70,
    corner: (_, col) => [optionX(col) - 35, OPTION_Y - 30],
    describe: (_, col) => `Type ${OPTIONS[col]}`,
  }),
  draw(p, scene) {
    drawStates(p, MENU, menuTrail(scene));
    for (const [index, meaning] of MEANINGS.entries())
      label(p, meaning, optionX(index), OPTION_Y + 25, 13, COLOURS.faint);
    drawTerminal(p, SCREEN, scene);
  },
  describe: terminalInWords,
};

const DRIVER: Diagram = {
  welcome: { text: "welcome", x: 54, y: 22, next: { menu: "" } },
  menu: {
    text: "menu",
    x: 210,
    y: 22,
    next: { play_game: "1", save_score: "2", load_scores: "3", end: "q" },
  },
  play_game: { text: "play_game", x: 60, y: 96, next: { menu: "" } },
  save_score: { text: "save_score", x: 180, y: 96, next: { menu: "" } },
  load_scores: {
    text: "load_scores",
    x: 330,
    y: 96,
    next: { display_leaderboard: "" },
  },
  display_leaderboard: {
    text: "display_leaderboard",
    x: 270,
    y: 150,
    next: { menu: "" },
  },
  end: { text: "return", x: 366, y: 22 },
};

export const driverStates: Drawing = {
  source: "menu-states",
  width: 420,
  height: 326,
  draw(p, scene) {
    const calls = scene.events.flatMap((event) =>
      event.kind === "call" ? [event.name] : [],
    );
    drawStates(p, DRIVER, returnedIn(scene) ? [...calls, "end"] : calls);
    drawTerminal(p, SCREEN, scene);
  },
  describe(scene) {
    const call = scene.now.events.find((event) => event.kind === "call");
    return call
      ? `It calls ${call.name}, and waits until that has finished.`
      : terminalInWords(scene);
  },
};
