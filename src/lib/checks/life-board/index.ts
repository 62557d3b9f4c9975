import {
  Create2DArray,
  DisplayBoard,
  INPUT_FILE,
  MARK_DEAD,
  MARK_LIVE,
} from "../../engines/life-board/index.ts";
import { memoryIo } from "../../engines/memory-io.ts";
import type {
  SubstituteReply,
  SubstituteRequest,
} from "../../runtime/program.ts";
import { checkedSize } from "../new-board.ts";
import type { AssignmentChecks } from "../rubric.ts";
import { create2DArray } from "./create-2d-array.ts";
import { displayBoard } from "./display-board.ts";
import { initializeBoard } from "./initialize-board.ts";
import { populateBoardFromFile } from "./populate-board-from-file.ts";
import type { Style } from "./style.ts";

const USUAL: Style = { live: MARK_LIVE, dead: MARK_DEAD };

function lend(
  { name, args }: SubstituteRequest,
  { dead }: Style,
): SubstituteReply {
  if (name === "Create2DArray")
    return { value: Create2DArray(...checkedSize(args[0], args[1])) };
  const board = args[0] as string[][];
  if (name === "InitializeBoard")
    return { board: board.map((row) => row.map(() => dead)) };
  const io = memoryIo();
  DisplayBoard(board, String(args[1]), io);
  return { output: io.output };
}

export const lifeBoard: AssignmentChecks<Style> = {
  id: "life-board",
  functions: [
    create2DArray,
    initializeBoard,
    populateBoardFromFile,
    displayBoard,
  ],
  allowPython2: true,
  givenFiles: [INPUT_FILE],
  disclaimer: "The brief gives no marks, so these weights are this site's own.",
  study: async (_, { constants }) => ({
    live: constants.MARK_LIVE ?? MARK_LIVE,
    dead: constants.MARK_DEAD ?? MARK_DEAD,
  }),
  host: ({ style = USUAL }) => ({ answer: (request) => lend(request, style) }),
};
