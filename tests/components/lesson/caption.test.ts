import { expect, test } from "vitest";
import { captionOf } from "#components/lesson/demo/caption.ts";
import { runOurs } from "#components/lesson/demo/run.ts";
import { DEMOS, versionOf } from "#components/lesson/demo/versions.ts";

test.each(["python", "typescript"])(
  "a line that its drawing says nothing of is still told in words, in %s",
  async (language) => {
    const id = "noughts-and-crosses/check-for-win";
    const run = await runOurs(
      DEMOS[id],
      await versionOf(id),
      { board: "X../.X./..X", mark: "X" },
      language,
    );
    const captions = run.moments.map((now, index) =>
      captionOf(
        { describe() {} },
        { ...run, now, past: run.moments.slice(0, index + 1), inWords: String },
        run,
      ),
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
