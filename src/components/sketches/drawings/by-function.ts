/** The drawing that each function's lesson uses, for a call that the lesson did not choose. */

import type { Call, Job } from "#lib/runtime/program.ts";
import type { Drawing } from "./drawing.ts";

interface Drawn {
  load(): Promise<Drawing>;
  /** How many arguments the drawing reads. */
  args: number;
  /** The largest board that it has room for. */
  room?: [rows: number, cols: number];
  /** What it needs of the trace. */
  asks?: Pick<Job, "watch" | "traceDepth">;
}

const leaderboard = () => import("./leaderboard.ts");
const growing = () => import("./slide-growing.ts");
const rowByRow = () => import("./row-by-row.ts");
const besideText = (size: number, width: number) => async () =>
  (await import("./board-and-text.ts")).boardAndText(size, width);
const search: Drawn = {
  load: async () => (await import("./search-tree.ts")).searchTree,
  args: 2,
};

export const DRAWN: Record<string, Drawn> = {
  Create2DArray: {
    load: async () => (await import("./rows-in-memory.ts")).rowsInMemory,
    args: 2,
    room: [6, 6],
  },
  InitializeBoard: {
    load: async () => (await import("./board-filling.ts")).boardFilling,
    args: 1,
    room: [12, 12],
  },
  DisplayBoard: {
    load: async () => (await import("./board-to-text.ts")).boardToText,
    args: 2,
    room: [5, 4],
  },
  PopulateBoardFromFile: {
    load: async () => (await import("./file-to-board.ts")).fileToBoard,
    args: 2,
    room: [10, 10],
  },

  draw_board: { load: besideText(17, 214), args: 1 },
  welcome: { load: besideText(13, 296), args: 1 },
  initialise_board: { load: async () => (await rowByRow()).clearing, args: 1 },
  get_player_move: {
    load: async () => (await import("./typed-square.ts")).typedSquare,
    args: 1,
  },
  choose_computer_move: {
    load: async () => (await import("./scored-squares.ts")).scoredSquares,
    args: 1,
    asks: { traceDepth: 1 },
  },
  check_for_win: {
    load: async () => (await import("./eight-lines.ts")).eightLines,
    args: 2,
  },
  check_for_draw: { load: async () => (await rowByRow()).searching, args: 1 },
  play_game: {
    load: async () => (await import("./game-states.ts")).gameStates,
    args: 1,
    asks: {
      watch: [
        "initialise_board",
        "draw_board",
        "get_player_move",
        "choose_computer_move",
        "check_for_win",
        "check_for_draw",
      ],
    },
  },
  menu: {
    load: async () => (await import("./menu-states.ts")).menuStates,
    args: 0,
  },
  load_scores: {
    load: async () => (await leaderboard()).scoresAndFile,
    args: 0,
  },
  save_score: {
    load: async () => (await leaderboard()).scoresAndFile,
    args: 1,
  },
  display_leaderboard: {
    load: async () => (await leaderboard()).scoresInOrder,
    args: 1,
  },
  minimax: search,
  alpha_beta: search,

  create_grid: {
    load: async () => (await growing()).gridByChance,
    args: 3,
    room: [10, 13],
  },
  count_neighbors: {
    load: async () => (await import("./slide-neighbours.ts")).neighbourhood,
    args: 3,
    room: [4, 5],
  },
  next_state: {
    load: async () => (await import("./slide-rules.ts")).ruleLine,
    args: 2,
  },
  next_generation: {
    load: async () => (await growing()).oldBesideNew,
    args: 1,
    room: [5, 5],
    asks: { watch: ["count_neighbors", "next_state"] },
  },
  draw_grid: {
    load: async () => (await import("./slide-canvas.ts")).ruledCanvas,
    args: 2,
    room: [4, 4],
  },
  main: {
    load: async () => (await import("./slide-clock.ts")).timeLine,
    args: 0,
    asks: { watch: ["create_grid"] },
  },
  advance_flat: {
    load: async () => (await import("./slide-flat.ts")).flatList,
    args: 2,
    room: [3, 4],
  },
};

/** Why the function's drawing cannot show this call, if it cannot. */
export function whyNotDrawn(
  name: string,
  { args = [] }: Call,
): string | undefined {
  const { args: needed, room } = DRAWN[name];
  if (args.length < needed)
    return "The lesson's picture needs the brief's arguments, and this call has fewer.";
  const board = args.find(Array.isArray) as unknown[][] | undefined;
  // A function that makes a board is given its size.
  const size = board
    ? [board.length, board[0]?.length]
    : (args.slice(0, 2) as number[]);
  return room?.some((most, axis) => size[axis] > most)
    ? `This board is ${size.join(" by ")}, and the lesson's picture has room for only ${room.join(" by ")}, so here are the steps alone.`
    : undefined;
}
