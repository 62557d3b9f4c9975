import { expect, test } from "vitest";
import { FILES, RECORDING, SAMPLES } from "../support/python2-samples.ts";
import { PYTHON2, runReal, scratchFolder } from "../support/real-python.ts";

test("the recording is what real Python 2.7 prints", async () => {
  const printed = Object.entries(SAMPLES).map(([name, text]) => [
    name,
    runReal([PYTHON2, "a.py"], scratchFolder({ ...FILES, "a.py": text })),
  ]);
  await expect(
    `${JSON.stringify(Object.fromEntries(printed), null, 2)}\n`,
  ).toMatchFileSnapshot(`../fixtures/${RECORDING}`);
});
