/** One game as a circuit of states, above the board and the screen. The calls that are watched say which state it is in. */

import { boardIn, cellsUsed, type Scene } from "#lib/demo/scene.ts";
import {
  check_for_draw,
  check_for_win,
} from "#lib/engines/noughts-and-crosses/rules.ts";
import type { Drawing } from "./drawing.ts";
import {
  drawNoughtsBoard,
  noughtsCells,
  squareNumberOf,
} from "./noughts-board.ts";
import {
  type Diagram,
  drawStates,
  returnedIn,
  type State,
} from "./state-diagram.ts";
import { drawTerminal } from "./terminal.ts";
import { answersIn, quoted, terminalInWords } from "./terminal-words.ts";

const BOARD = { left: 24, top: 194, size: 48 };

const at = (
  col: number,
  row: number,
  text: string,
  next?: State["next"],
): State => ({
  text,
  x: 44 + 83 * col,
  y: 19 + 45 * row,
  next,
});

const GAME: Diagram = {
  clear: at(0, 0, "clear", { show: "" }),
  show: at(1, 0, "show", { "ask X": "" }),
  "ask X": at(0, 1, "ask you", { "place X": "" }),
  "place X": at(1, 1, "place X", { "show X": "" }),
  "show X": at(2, 1, "show", { "won X": "" }),
  "won X": at(3, 1, "X won?", { "return 1": "yes", "full X": "" }),
  "full X": at(4, 1, "full?", { "return 0 X": "yes", "ask O": "no" }),
  "ask O": at(4, 2, "ask O", { "place O": "" }),
  "place O": at(3, 2, "place O", { "show O": "" }),
  "show O": at(2, 2, "show", { "won O": "" }),
  "won O": at(1, 2, "O won?", { "return -1": "yes", "full O": "" }),
  "full O": at(0, 2, "full?", { "return 0 O": "yes", "ask X": "no" }),
  "return 1": at(3, 0, "return 1"),
  "return 0 X": at(4, 0, "return 0"),
  "return -1": at(1, 3, "return -1"),
  "return 0 O": at(0, 3, "return 0"),
};

function trailOf(scene: Scene): string[] {
  const trail: string[] = [];
  let side = "";
  for (const event of scene.events) {
    if (event.kind === "write") trail.push(side ? `place ${side}` : "clear");
    if (event.kind !== "call") continue;
    if (event.name === "get_player_move") side = "X";
    if (event.name === "choose_computer_move") side = "O";
    const states: Record<string, string> = {
      initialise_board: "clear",
      draw_board: `show ${side}`.trim(),
      check_for_win: `won ${event.args[1]}`,
      check_for_draw: `full ${side}`,
    };
    trail.push(states[event.name] ?? `ask ${side}`);
  }
  const score = returnedIn(scene);
  return [...trail, score === "0" ? `return 0 ${side}` : `return ${score}`];
}

function callInWords(scene: Scene): string | undefined {
  const call = scene.now.events.findLast((event) => event.kind === "call");
  if (!call) return undefined;
  const board = boardIn(scene);
  const answer = answersIn(scene.now.events).at(-1);
  const mark = call.args[1];
  const isWhole = board.length === 3 && board.every((row) => row.length === 3);
  if (!isWhole) return `It calls ${call.name}.`;
  switch (call.name) {
    case "initialise_board":
      return "initialise_board empties the squares.";
    case "draw_board":
      return "draw_board shows the board on the screen.";
    case "get_player_move":
      return `get_player_move asks for a square${answer ? `, and the player types ${quoted(answer)}` : ""}.`;
    case "choose_computer_move":
      return "It asks choose_computer_move for a square.";
    case "check_for_draw":
      return `Is the board full? ${check_for_draw(board) ? "Yes" : "No"}.`;
    default:
      return typeof mark === "string"
        ? `Has ${mark} three in a line? ${check_for_win(board, mark) ? "Yes" : "No"}.`
        : `It calls ${call.name}.`;
  }
}

export const gameStates: Drawing = {
  source: "game-states",
  width: 420,
  height: 344,
  cells: noughtsCells(BOARD),
  draw(p, scene) {
    drawStates(p, GAME, trailOf(scene));
    drawNoughtsBoard(p, BOARD, scene);
    drawTerminal(p, { left: 176, top: 176, width: 238, height: 162 }, scene);
  },
  describe(scene) {
    const [written] = cellsUsed("write", scene.now.events);
    const placed =
      written &&
      `It puts ${boardIn(scene)[written[0]]?.[written[1]]?.trim() || "a space"} on square ${squareNumberOf(written)}.`;
    return callInWords(scene) ?? placed ?? terminalInWords(scene);
  },
};
