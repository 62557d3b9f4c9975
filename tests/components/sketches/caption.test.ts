import { expect, test } from "vitest";
import { runOurs } from "#components/lesson/demo/run.ts";
import { DEMOS, versionOf } from "#components/lesson/demo/versions.ts";
import { captionOf } from "#components/sketches/player/caption.ts";

async function captionsOf(id, input, language) {
  const run = await runOurs(
    DEMOS[id],
    await versionOf(id),
    { ...DEMOS[id].cases[0].input, ...input },
    language,
  );
  return run.moments.map((now, index) =>
    captionOf(
      { describe() {} },
      { ...run, now, past: run.moments.slice(0, index + 1), inWords: String },
      run,
    ),
  );
}

test.each(["python", "typescript"])(
  "a line that its drawing says nothing of is still told in words, in %s",
  async (language) => {
    const captions = await captionsOf(
      "noughts-and-crosses/check-for-win",
      { board: "X../.X./..X", mark: "X" },
      language,
    );
    expect(captions.slice(-6)).toEqual([
      "Now i is 2.",
      "The test is false, so the lines under it are skipped.",
      "The test is false, so the lines under it are skipped.",
      "The loop has finished.",
      "The test is true, so the lines under it run.",
      "check_for_win returns True.",
    ]);
  },
);

test("a None that is returned on purpose is named", async () => {
  expect(
    await captionsOf(
      "noughts-and-crosses/load-scores",
      { file: "{" },
      "python",
    ),
  ).toContain("read_leaderboard returns None.");
});

test("a long fraction is rounded", async () => {
  expect(
    await captionsOf("cell-simulation/create-grid", {}, "python"),
  ).toContain("Now roll is about 0.151.");
});
