import { ALIVE, DEAD } from "../../engines/cell-simulation/index.ts";
import type { Program } from "../../runtime/program.ts";
import type { AssignmentChecks } from "../rubric.ts";
import { framesOf } from "../values.ts";
import { countNeighbors } from "./count-neighbors.ts";
import { createGrid } from "./create-grid.ts";
import { drawGrid } from "./draw-grid.ts";
import { firstWrongFrame, gridIn, WATCHING } from "./frames.ts";
import { lend } from "./lend.ts";
import { main } from "./main.ts";
import { nextGeneration } from "./next-generation.ts";
import { nextState } from "./next-state.ts";
import { type Style, USUAL } from "./style.ts";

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

export const cellSimulation: AssignmentChecks<Style> = {
  id: "cell-simulation",
  functions,
  givenFiles: [],
  disclaimer:
    "The brief names no functions and gives no marks, so both are this site's own.",
  study: async (_, { constants }) => ({
    alive: constants.ALIVE ?? ALIVE,
    dead: constants.DEAD ?? DEAD,
  }),
  async doubts(_, program, outline) {
    const complete = functions.every(({ name }) =>
      outline.functions.some((fn) => fn.name === name),
    );
    return complete
      ? []
      : [
          `It does not have all of the starter's functions. Run as a whole, it ${await howItRuns(program)}.`,
        ];
  },
  host: ({ style = USUAL }) => ({ answer: (request) => lend(request, style) }),
};
