/** The board, beside the text that is printed from it. */

import { cellsUsed, type Scene } from "#lib/demo/scene.ts";
import { COLOURS, label } from "../pen.ts";
import type { Drawing } from "./drawing.ts";
import {
  drawNoughtsBoard,
  noughtsCells,
  squareNumberOf,
} from "./noughts-board.ts";
import { listed } from "./parts.ts";
import { drawTerminal } from "./terminal.ts";
import { terminalInWords } from "./terminal-words.ts";

const BOARD = { left: 24, top: 52, size: 50 };

function readInWords({ now }: Scene): string | undefined {
  const read = cellsUsed("read", now.events);
  const squares = [...new Set(read.map(squareNumberOf))];
  if (squares.length === 0) return undefined;
  return `It reads ${squares.length > 1 ? "squares" : "square"} ${listed(squares)}.`;
}

/** Smaller text and a taller picture make room for long messages. */
export function boardAndText(textSize: number, height: number): Drawing {
  return {
    source: "board-and-text",
    width: 420,
    height,
    cells: noughtsCells(BOARD),
    draw(p, scene) {
      label(p, "board", 99, 16, 14, COLOURS.faint);
      drawNoughtsBoard(p, BOARD, scene);
      label(p, "the screen", 297, 16, 14, COLOURS.faint);
      const box = { left: 180, top: 32, width: 234, height: height - 38 };
      drawTerminal(p, box, scene, textSize);
    },
    describe(scene) {
      const call = scene.now.events.find((event) => event.kind === "call");
      if (call)
        return `It calls ${call.name}, and waits until that has finished.`;
      const parts = [readInWords(scene), terminalInWords(scene)];
      return parts.filter(Boolean).join(" ") || undefined;
    },
  };
}
