import type { Rubric, Variation } from "../../judge/assignment.ts";
import { same } from "../../judge/values.ts";
import { fail, isUnknownName, type Verdict } from "../../judge/verdict.ts";
import checkForDraw from "./checks/check-for-draw.ts";
import checkForWin from "./checks/check-for-win.ts";
import chooseComputerMove from "./checks/choose-computer-move.ts";
import displayLeaderboard from "./checks/display-leaderboard.ts";
import drawBoard from "./checks/draw-board.ts";
import getPlayerMove from "./checks/get-player-move.ts";
import initialiseBoard from "./checks/initialise-board.ts";
import loadScores from "./checks/load-scores.ts";
import menu from "./checks/menu.ts";
import playGame from "./checks/play-game.ts";
import saveScore from "./checks/save-score.ts";
import welcome from "./checks/welcome.ts";
import { type Conventions, USUAL } from "./conventions.ts";
import { learnConventions } from "./learn-conventions.ts";
import { warmUp } from "./scripted-play.ts";
import { gameSubstitutes } from "./substitutes.ts";
import { runAsHandedIn } from "./whole-program.ts";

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

const WITHOUT_A_BOARD = [menu, loadScores, saveScore, displayLeaderboard];

function afterAGameStarts(
  conventions: Conventions,
  verdicts: Verdict[],
): Variation<Conventions>[] {
  const { stop, replay } =
    verdicts.find((one) => isUnknownName(one.stop)) ?? {};
  if (!stop) return [];
  const verdict = fail(
    "It works only after play_game has set its global variables. Set them at the top of the file.",
    `${stop.type}: ${stop.message}`,
    {
      input: ["A call before any game has been played."],
      expected: "It works.",
      stop,
      replay,
    },
  );
  return [{ before: warmUp(conventions), costs: { "stands-alone": verdict } }];
}

/** One function may have odd marks, by a slip, while the others keep to the brief's. */
function inTheBriefsMarks(own: Conventions): Variation<Conventions>[] {
  const { x, o, blank } = USUAL;
  return same([own.x, own.o, own.blank], [x, o, blank])
    ? []
    : [{ conventions: { ...own, x, o, blank } }];
}

const rubric: Rubric<Conventions> = {
  functions,
  disclaimer:
    "Each function's weight is the coursework sheet's. How the 25 marks of choose_computer_move are split, and every other split within a function, is this site's own.",
  rubrics: {
    "any-move": {
      choose_computer_move: { legal: 25, wins: 0, blocks: 0, "never-loses": 0 },
    },
  },
  deductions: {
    "stands-alone": {
      title: "Works before a game has started",
      oncePerProgram: true,
    },
  },
  learnConventions: (program, outline) =>
    learnConventions(
      program,
      outline,
      functions.map(({ name }) => name),
    ),
  variations: (conventions, verdicts) => [
    ...afterAGameStarts(conventions, verdicts),
    ...inTheBriefsMarks(conventions),
  ],
  runAsHandedIn,
  cannotJudge: (name, { otherBoardType }) =>
    otherBoardType && !WITHOUT_A_BOARD.some((fn) => fn.name === name)
      ? "The board is not a list of three lists, so a function that takes a board could not be judged fairly."
      : undefined,
  substitutes: gameSubstitutes,
};

export default rubric;
