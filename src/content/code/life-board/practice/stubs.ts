import type { Files } from "#lib/engines/io.ts";
import type { Board } from "#lib/engines/life-board/index.ts";

export function SaveBoardToFile(
  board: Board,
  fileName: string,
  io: Files,
): void {
  // Use io.writeFile(fileName, text) to write one line for each live cell:
  // its row, a space and its column.
}
