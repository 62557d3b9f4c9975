import type { Files, Printer } from "../io.ts";
import {
  Create2DArray,
  INPUT_FILE,
  InitializeBoard,
  NUM_COLS,
  NUM_ROWS,
} from "./board.ts";
import { DisplayBoard } from "./display.ts";
import { PopulateBoardFromFile } from "./populate.ts";

/** The brief's driver: build the board, load it and show it. */
export function main(io: Printer & Files): void {
  // create a 2d array that represents the board
  const gameBoard = Create2DArray(NUM_ROWS, NUM_COLS);

  // populate the board with dead squares to start
  InitializeBoard(gameBoard);

  // populate the board with live coordinates from the data file
  PopulateBoardFromFile(gameBoard, INPUT_FILE, io);

  // display the board to see if everything worked
  DisplayBoard(gameBoard, 0, io);
}
