import { expect, test } from "vitest";
import { DEMOS, versionsOf } from "#components/lesson/demo/versions.ts";
import { solutionSource } from "#components/lesson/sources.ts";
import { jobOf, record } from "#lib/demo/record.ts";
import { programOf } from "../../support/python.ts";

const ID = "noughts-and-crosses/save-score";
const demo = DEMOS[ID];
const call = demo.call({ ...demo.cases[0].input, score: "1" });
const onFiles = (events) =>
  events.filter(({ kind }) => kind.startsWith("file"));
const solution = solutionSource("noughts-and-crosses", "python").split(
  `"""The brief's driver`,
)[0];

test.each(await versionsOf(ID))(
  "$id is shown to read and write its files as real Python does",
  async (version) => {
    const [real] = await programOf(`${solution}\n${version.python.text}\n`).run(
      jobOf({ ...call, stepOver: [] }),
    );
    const shown = await record(version, call, "python");
    expect(onFiles(shown.events)).toEqual(onFiles(real.trace.events));
    const stages = shown.moments.filter(({ events }) =>
      events.some(({ kind }) => kind === "file changed"),
    );
    expect(stages).toHaveLength(version.id === "solution" ? 3 : 2);
  },
);
