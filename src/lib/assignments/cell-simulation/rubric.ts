import { ALIVE, DEAD, gridText } from "../../engines/cell-simulation/index.ts";
import type { Rubric } from "../../judge/assignment.ts";
import { defines } from "../../judge/outline.ts";
import { framesOf } from "../../judge/values.ts";
import type { Program } from "../../runtime/program.ts";
import countNeighbors from "./checks/count-neighbors.ts";
import createGrid from "./checks/create-grid.ts";
import drawGrid from "./checks/draw-grid.ts";
import main from "./checks/main.ts";
import nextGeneration from "./checks/next-generation.ts";
import nextState from "./checks/next-state.ts";
import { type Conventions, USUAL } from "./conventions.ts";
import { firstWrongFrame, gridIn, WATCHING } from "./frames.ts";
import { substitute } from "./substitutes.ts";

const functions = [
  createGrid,
  countNeighbors,
  nextState,
  nextGeneration,
  drawGrid,
  main,
];

/** What a person should know about a simulation that is not built from our starter. */
async function howItRuns(program: Program): Promise<string> {
  const [result] = await program.run({ ...WATCHING, calls: [{}] });
  const frames = framesOf(result).filter((frame) =>
    gridIn(frame).flat().includes(ALIVE),
  );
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
  doubts: async (_, program, outline) =>
    functions.every(({ name }) => defines(outline, name))
      ? []
      : [
          `It does not have all of the starter's functions. Run as a whole, it ${await howItRuns(program)}.`,
        ],
  substitutes: ({ conventions = USUAL }) => ({
    answer: (request) => substitute(request, conventions),
  }),
  frameAsText: (frame, rows, cols) =>
    `${gridText(gridIn(frame, rows, cols)).join("\n")}\n`,
};

export default rubric;
