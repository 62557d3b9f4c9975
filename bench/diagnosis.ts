import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { startGuardedPython } from "../src/lib/runtime/node/guarded-python.ts";
import {
  CORRECT,
  FAULTS,
  type Fault,
  namesRightLine,
  namesWrongLine,
} from "../tests/support/faults.ts";
import { diagnosed } from "./diagnosed.ts";
import type { Target } from "./measure.ts";

type Outcome = Fault & { right: boolean; wrong: boolean };

function named(samples: { id: string }[]): string {
  return samples.map(({ id }) => id).join(" ") || "none";
}

function shareRight(name: string, outcomes: Outcome[]): Target {
  const rightOf = (some: Outcome[]): string =>
    `${some.filter(({ right }) => right).length} of ${some.length}`;
  const byKind = [...Map.groupBy(outcomes, ({ kind }) => kind)]
    .map(([kind, same]) => `${kind} ${rightOf(same)}`)
    .sort();
  const misled = outcomes.filter(({ wrong }) => wrong).length;
  return {
    name,
    ratio: outcomes.filter(({ right }) => right).length / outcomes.length,
    atLeast: 0.75,
    from: `${rightOf(outcomes)}: ${byKind.join(", ")}; a wrong line in ${misled}`,
  };
}

export async function diagnosis(): Promise<Target[]> {
  const python = await startGuardedPython();
  const limit = pLimit(availableParallelism());

  const onCorrect = await limit.map(CORRECT, async (sample) => {
    const { marks, remarks } = await diagnosed(python, sample);
    const id = `${sample.set}/${sample.assignment}/${sample.id}`;
    assert.equal(marks.score, marks.outOf, `${id} has lost marks.`);
    const lines = marks.parts.filter(({ diagnosis }) => diagnosis);
    return { id, said: lines.length + remarks.length };
  });
  const outcomes = await limit.map(FAULTS, async (fault) => {
    const { judgement } = await diagnosed(python, fault);
    return {
      ...fault,
      right: namesRightLine(fault, judgement),
      wrong: namesWrongLine(fault, judgement),
    };
  });

  const first = outcomes.filter(({ set }) => set === "faults");
  const more = outcomes.filter(({ set }) => set === "more-faults");
  const missed = first.filter(({ right }) => !right);
  const misled = first.filter(({ wrong }) => wrong);
  return [
    {
      name: `Right lines, of ${first.length} faults`,
      ratio: first.length - missed.length,
      atLeast: 30,
      from: `missed: ${named(missed)}`,
    },
    {
      name: `Wrong lines, of ${first.length} faults`,
      ratio: misled.length,
      atMost: 2,
      from: `in: ${named(misled)}`,
    },
    {
      name: `Diagnoses and remarks on ${CORRECT.length} correct programs`,
      ratio: onCorrect.reduce((sum, { said }) => sum + said, 0),
      atMost: 0,
      from: `in: ${named(onCorrect.filter(({ said }) => said))}`,
    },
    shareRight("The share of right lines in other styles", more),
    shareRight(
      "The share of right lines in the held-out half of those",
      more.filter(({ heldOut }) => heldOut),
    ),
  ];
}
