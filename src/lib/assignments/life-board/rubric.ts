import type { Rubric } from "../../judge/assignment.ts";
import create2DArray from "./checks/create-2d-array.ts";
import displayBoard from "./checks/display-board.ts";
import initializeBoard from "./checks/initialize-board.ts";
import populateBoardFromFile from "./checks/populate-board-from-file.ts";
import { type Conventions, conventionsOf } from "./conventions.ts";
import { doubts } from "./doubts.ts";
import { substitute } from "./substitutes.ts";
import { runAsHandedIn } from "./whole-program.ts";

const rubric: Rubric<Conventions> = {
  functions: [
    create2DArray,
    initializeBoard,
    populateBoardFromFile,
    displayBoard,
  ],
  disclaimer: "The brief gives no marks, so these weights are this site's own.",
  learnConventions: async (_, outline) => conventionsOf(outline),
  runAsHandedIn,
  doubts,
  substitutes: ({ conventions }) => ({
    answer: (request) => substitute(request, conventions),
  }),
};

export default rubric;
