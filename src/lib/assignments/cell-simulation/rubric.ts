import { ALIVE, DEAD, gridText } from "../../engines/cell-simulation/index.ts";
import type { Rubric } from "../../judge/assignment.ts";
import { defines } from "../../judge/outline.ts";
import type { Outline, Program } from "../../runtime/program.ts";
import { answerer } from "./answers.ts";
import countNeighbors from "./checks/count-neighbors.ts";
import createGrid from "./checks/create-grid.ts";
import drawGrid from "./checks/draw-grid.ts";
import main from "./checks/main.ts";
import nextGeneration from "./checks/next-generation.ts";
import nextState from "./checks/next-state.ts";
import { type Conventions, USUAL } from "./conventions.ts";
import { firstWrongFrame, gridIn } from "./frames.ts";
import { substitute } from "./substitutes.ts";
import { changesIn, hasLife, ownRun, runAsHandedIn } from "./watching.ts";

const functions = [
  createGrid,
  countNeighbors,
  nextState,
  nextGeneration,
  drawGrid,
  main,
];

const PARAMETERS = {
  create_grid: 3,
  count_neighbors: 3,
  next_state: 2,
  next_generation: 1,
  draw_grid: 2,
  main: 0,
};

/** Whether it has each function, and each takes the starter's arguments. */
async function followsTheStarter(
  program: Program,
  outline: Outline,
): Promise<boolean> {
  if (!functions.every(({ name }) => defines(outline, name))) return false;
  // The outline does not count a parameter that has a default, so only a call can tell.
  const calls = Object.entries(PARAMETERS)
    .filter(([name, count]) =>
      outline.functions.some(
        (fn) => fn.name === name && fn.parameters !== count,
      ),
    )
    .map(([name, count]) => ({ name, args: Array(count).fill(1) }));
  const results = calls.length > 0 ? await program.run({ calls }) : [];
  return !results.some(({ stop }) => stop?.type === "TypeError" && !stop.line);
}

/** What a person should know about a simulation that is not built from our starter. */
async function howItRuns(program: Program, outline: Outline): Promise<string> {
  const { animation } = await ownRun(outline, (job) => program.run(job));
  const frames = changesIn(animation).filter(hasLife);
  if (frames.length < 3)
    return "showed no animation of yellow cells that could be read";
  return firstWrongFrame(frames.slice(1)) < 0
    ? "showed frames that follow the rules"
    : "showed frames that do not follow the rules";
}

const rubric: Rubric<Conventions> = {
  functions,
  disclaimer:
    "The brief names no functions and gives no marks, so both are this site's own.",
  learnConventions: async (_, { constants }) => ({
    alive: constants.ALIVE ?? ALIVE,
    dead: constants.DEAD ?? DEAD,
  }),
  runAsHandedIn,
  doubts: async (_, program, outline) =>
    (await followsTheStarter(program, outline))
      ? []
      : [
          `It does not have all of the starter's functions, with their parameters. Run as a whole, it ${await howItRuns(program, outline)}.`,
        ],
  substitutes: ({ conventions = USUAL }) => ({
    answer: (request) => substitute(request, conventions),
    input: answerer(),
  }),
  frameAsText: (frame, rows, cols) =>
    `${gridText(gridIn(frame, rows, cols)).join("\n")}\n`,
};

export default rubric;
