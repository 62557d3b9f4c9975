import { newBoards } from "../new-board.ts";
import { show } from "../values.ts";
import { fail, PASS } from "../verdict.ts";
import { lifeCheck } from "./style.ts";

export const create2DArray = lifeCheck({
  name: "Create2DArray",
  aliases: ["Create2Darray"],
  criteria: {
    size: {
      title: "Has the first length as its rows and the second as its columns",
      marks: 5,
    },
    zeros: { title: "Holds 0 in every cell", marks: 4 },
    "separate-rows": { title: "Gives each row a list of its own", marks: 6 },
  },
  async judge(trial) {
    const { size, separateRows, boards } = await newBoards(trial);
    if (!boards) return { size };
    const wrong = boards.find(({ board }) =>
      board.flat().some((cell) => cell !== 0),
    );
    const zeros = wrong
      ? fail("Every cell must start as the number 0.", {
          input: wrong.input,
          expected: show(wrong.board.map((row) => row.map(() => 0))),
          actual: show(wrong.board),
        })
      : PASS;
    return { size, zeros, "separate-rows": separateRows };
  },
});
