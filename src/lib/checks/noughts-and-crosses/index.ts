import { LEADERBOARD_FILE } from "../../engines/noughts-and-crosses/index.ts";
import type { AssignmentChecks } from "../rubric.ts";
import type { Variant } from "../trial.ts";
import { same } from "../values.ts";
import { fail, type Verdict } from "../verdict.ts";
import { checkForDraw } from "./check-for-draw.ts";
import { checkForWin } from "./check-for-win.ts";
import { chooseComputerMove } from "./choose-computer-move.ts";
import { displayLeaderboard } from "./display-leaderboard.ts";
import { drawBoard } from "./draw-board.ts";
import { getPlayerMove } from "./get-player-move.ts";
import { gameHost } from "./host.ts";
import { initialiseBoard } from "./initialise-board.ts";
import { loadScores } from "./load-scores.ts";
import { menu } from "./menu.ts";
import { playGame } from "./play-game.ts";
import { saveScore } from "./save-score.ts";
import { study, warmUp } from "./study.ts";
import { type Style, USUAL } from "./style.ts";
import { welcome } from "./welcome.ts";

const functions = [
  drawBoard,
  welcome,
  initialiseBoard,
  getPlayerMove,
  chooseComputerMove,
  checkForWin,
  checkForDraw,
  playGame,
  menu,
  loadScores,
  saveScore,
  displayLeaderboard,
];

function variants(style: Style, verdicts: Verdict[]): Variant<Style>[] {
  const found: Variant<Style>[] = [];
  const stop = verdicts.find(
    (verdict) => verdict.stop?.type === "NameError",
  )?.stop;
  if (stop) {
    const verdict = fail(
      "It works only after play_game has set its global variables. Set them at the top of the file.",
      {
        input: ["A call before any game has been played."],
        expected: "It works.",
        actual: `${stop.type}: ${stop.message}`,
        stop,
      },
    );
    found.push({
      style,
      before: warmUp(style),
      deduction: {
        id: "stands-alone",
        title: "Works before a game has started",
        marks: 1,
        deduction: true,
        verdict,
      },
    });
  }
  // One function may have odd marks, by a slip, while the others keep to the brief's.
  const { x, o, blank } = USUAL;
  if (!same([style.x, style.o, style.blank], [x, o, blank]))
    found.push({ style: { ...style, x, o, blank } });
  return found;
}

export const noughtsAndCrosses: AssignmentChecks<Style> = {
  id: "noughts-and-crosses",
  functions,
  givenFiles: ["play_game.py", LEADERBOARD_FILE],
  disclaimer:
    "Each function's weight is the coursework sheet's. How the 25 marks of choose_computer_move are split, and every other split within a function, is this site's own.",
  rubrics: {
    "any-move": {
      choose_computer_move: { legal: 25, wins: 0, blocks: 0, "never-loses": 0 },
    },
  },
  study: (program, outline) =>
    study(
      program,
      outline,
      functions.map(({ name }) => name),
    ),
  variants,
  doubts: async ({ otherBoardType }) =>
    otherBoardType
      ? [
          "Its board is not a list of three lists, so the functions that take a board could not be judged fairly.",
        ]
      : [],
  host: gameHost,
};
