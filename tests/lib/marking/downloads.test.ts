import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadAssignment } from "#lib/assignments/index.ts";
import { findModule } from "#lib/marking/submissions/module.ts";
import { submissionsAt } from "../../../src/cli/submissions.ts";
import { desk } from "../../support/command.ts";
import { zipOf } from "../../support/zip.ts";

const checks = await loadAssignment("noughts-and-crosses");
const code = (label) => `def menu(): pass # ${label}`;

/** For each student: their id, their name, and the label of the file chosen or why there is none. */
async function found(target) {
  const students = [];
  for (const { id, name, entries } of await submissionsAt(target, checks)) {
    const { source, doubts } = await findModule(entries, checks);
    students.push([id, name, doubts[0] ?? source.text.split("# ")[1]]);
  }
  return students;
}
const inZip = async (bytes) =>
  found(join(desk({ "a.zip": bytes }).folder, "a.zip"));
const saying = (words) => expect.stringContaining(words);

const DOWNLOADS = {
  Canvas: [
    {
      "de_la_é_LATE_12_900_game_1_2.py": code("old"),
      "de_la_é_LATE_12_1000_game_1_2-1.py": code("new"),
      "de_la_é_LATE_12_901_play_game.py": "def main(): pass",
      "zipped_13_5_work.zip": await zipOf({
        "w/a.py": code("inside"),
        "__MACOSX/w/._a.py": code("junk"),
        "w/__pycache__/a.py": code("junk"),
      }),
      "typed_14_text.html": "",
      "twice_15_6_a.py": code("a"),
      "twice_15_7_b.py": code("b"),
      "LATE_anon_x7Q_8_a.py": code("anonymous"),
    },
    [
      ["12", "de_la_é", "new"],
      ["13", "zipped", "inside"],
      ["14", "typed", saying("No Python file")],
      ["15", "twice", saying("More than one file")],
      ["x7Q", undefined, "anonymous"],
    ],
  ],
  Moodle: [
    {
      "In Folder_21_assignsubmission_file_/a.py": code("folder"),
      "No_Underscore_22_assignsubmission_file/a.py": code("bare"),
      "Flat_23_assignsubmission_file_a.py": code("flat"),
      "Online_24_assignsubmission_onlinetext_/onlinetext.html": "",
      "stray.txt": "",
    },
    [
      ["21", "In Folder", "folder"],
      ["22", "No_Underscore", "bare"],
      ["23", "Flat", "flat"],
      ["24", "Online", saying("No Python file")],
      ["stray", undefined, saying("No Python file")],
    ],
  ],
  Blackboard: [
    {
      "Task_2_s_01_attempt_2031-01-02-09-00-00.txt":
        "Name: With Receipt (s_01)\r\n",
      "Task_2_s_01_attempt_2031-01-02-09-00-00_old.py": code("old"),
      "Task_2_s_01_attempt_2031-01-10-08-00-00_new.py": code("new"),
      "Task_2_t_02_attempt_2031-01-02-09-00-00_a.py": code("no receipt"),
      "Task_2_u03_attempt_2031-01-02-09-00-00.txt": "",
    },
    [
      ["s_01", "With Receipt", "new"],
      ["t_02", undefined, "no receipt"],
      ["u03", undefined, saying("No Python file")],
    ],
  ],
  "a plain class": [
    { "first_2031_01_game.py": code("1"), "second_2031_01_game.py": code("2") },
    [
      ["first_2031_01_game", undefined, "1"],
      ["second_2031_01_game", undefined, "2"],
    ],
  ],
};

describe.each(Object.entries(DOWNLOADS))(
  "a download from %s",
  (_, [files, students]) => {
    test("is read as a zip, unpacked, and zipped again inside a folder", async () => {
      expect(await inZip(await zipOf(files, 6))).toEqual(students);
      expect(await found(desk(files).folder)).toEqual(students);
      const wrapped = Object.entries(files).map(([name, bytes]) => [
        `download/${name}`,
        bytes,
      ]);
      expect(
        await inZip(
          await zipOf({ "download/": "", ...Object.fromEntries(wrapped) }),
        ),
      ).toEqual(students);
    });
  },
);

test("a damaged, oversized or deeply nested entry affects only its student", async () => {
  const nested = async (depth) =>
    depth
      ? zipOf({ "in.zip": await nested(depth - 1) })
      : zipOf({ "a.py": code("deep") });
  const bytes = await zipOf({
    "a/a.py": code("FLIPPED"),
    "b/a.zip": await zipOf({ "a.py": "#".repeat(5_000_000) }, 9),
    "c/a.zip": "not a zip",
    "d/a.zip": await nested(1),
    "e/a.zip": await nested(2),
    "f/": "",
    "g/a.py": code("fine"),
  });
  bytes[bytes.indexOf("FLIPPED")] ^= 1;
  expect((await inZip(bytes)).map(([, , result]) => result)).toEqual([
    saying("it is damaged"),
    saying("larger than the limit"),
    saying("is not a zip"),
    "deep",
    saying("nested more than 2 deep"),
    "No Python file was handed in.",
    "fine",
  ]);
});

test("an entry that is larger than it claims is not inflated", async () => {
  const bytes = await zipOf({ "a/a.py": "#".repeat(5_000_000) }, 9);
  bytes.writeUInt32LE(100, bytes.indexOf("PK\x01\x02") + 24);
  expect(await inZip(bytes)).toEqual([
    ["a", undefined, saying("it is damaged")],
  ]);
});

test("no name in a zip decides where a file is written", async () => {
  const { mark, folder, marks } = desk({
    "deep/a.zip": await zipOf({
      "../../escape/a.txt": "",
      "/root/a.txt": "",
      "..\\back\\a.txt": "",
    }),
  });
  await mark("life-board", "deep/a.zip", "--out", "out");
  expect(marks().map(({ id }) => id)).toEqual(["back", "escape", "root"]);
  expect(readdirSync(folder)).toEqual(["deep", "out"]);
});
