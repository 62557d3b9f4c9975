import {
  Create2DArray,
  DisplayBoard,
  MARK_DEAD,
} from "../../engines/life-board/index.ts";
import { memoryIo } from "../../engines/memory-io.ts";
import type {
  SubstituteReply,
  SubstituteRequest,
} from "../../runtime/program.ts";
import { checkedSize } from "../new-board.ts";
import type { Conventions } from "./conventions.ts";

/** Our functions, in the submission's own marks. */
export function substitute(
  { name, args }: SubstituteRequest,
  conventions?: Conventions,
): SubstituteReply {
  if (name === "Create2DArray")
    return { value: Create2DArray(...checkedSize(args[0], args[1])) };
  const board = args[0] as string[][];
  if (name === "InitializeBoard")
    return {
      board: board.map((row) => row.map(() => conventions?.dead ?? MARK_DEAD)),
    };
  const io = memoryIo();
  DisplayBoard(board, String(args[1]), io);
  return { output: io.output };
}
