import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  boardFrom,
  boardText,
  outcome,
  reachablePositions,
} from "#lib/engines/noughts-and-crosses/index.ts";
import { solutions } from "../support/solutions.ts";

// Aha, D. (1991). Tic-Tac-Toe Endgame. UCI Machine Learning Repository. CC BY 4.0.
const rows = readFileSync(
  `${process.env.GROUND_TRUTH}/tic-tac-toe.data`,
  "utf8",
)
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","));
const texts = rows.map((row) =>
  row.slice(0, 9).join("").toUpperCase().replaceAll("B", "."),
);

test("the engine reaches exactly UCI's 958 end positions", () => {
  expect(texts).toHaveLength(958);
  expect(reachablePositions().filter(outcome).map(boardText).sort()).toEqual(
    texts.toSorted(),
  );
});

test.each(await solutions("noughts-and-crosses"))(
  "check_for_win in $language agrees with every UCI label",
  async (solution) => {
    const answers = await solution.values(
      "check_for_win",
      texts.map((text) => [boardFrom(text), "X"]),
    );
    expect(answers).toEqual(rows.map((row) => row[9] === "positive"));
  },
);
