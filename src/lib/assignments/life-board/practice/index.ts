import saveBoardToFile from "./save-board-to-file.ts";

export default [saveBoardToFile];
