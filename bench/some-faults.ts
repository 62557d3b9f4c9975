/** Prints what the diagnosis says of some faults. docs/benchmarks.md says how to choose them. */

import { parseArgs } from "node:util";
import { startGuardedPython } from "../src/lib/runtime/node/guarded-python.ts";
import {
  FAULTS,
  type Fault,
  namesRightLine,
  namesWrongLine,
} from "../tests/support/faults.ts";
import { diagnosed } from "./diagnosed.ts";
import { median } from "./measure.ts";

const FIELDS = ["id", "set", "assignment", "function", "kind"] as const;

const { positionals: words, values: options } = parseArgs({
  allowPositionals: true,
  options: {
    "held-out": { type: "boolean", default: false },
    whole: { type: "boolean", default: false },
  },
});

/** Words of one field are alternatives, and words of different fields narrow the choice. */
function chosenFrom(faults: Fault[]): Fault[] {
  const byField = Map.groupBy(words, (word) => {
    const field = FIELDS.find((name) => faults.some((f) => f[name] === word));
    if (!field) throw new Error(`No fault has the label "${word}".`);
    return field;
  });
  return faults.filter((fault) =>
    [...byField].every(([field, wanted]) => wanted.includes(fault[field])),
  );
}

const chosen = chosenFrom(
  FAULTS.filter(({ heldOut = false }) => heldOut === options["held-out"]),
);
const python = await startGuardedPython();
const counts = { right: 0, WRONG: 0, silent: 0 };
const times: number[] = [];
for (const fault of chosen) {
  const only = options.whole ? undefined : [fault.function];
  const { judgement, marks, remarks, cpuSeconds } = await diagnosed(
    python,
    fault,
    only,
  );
  const ifNotWrong = namesRightLine(fault, judgement) ? "right" : "silent";
  const outcome = namesWrongLine(fault, judgement) ? "WRONG" : ifNotWrong;
  counts[outcome]++;
  times.push(cpuSeconds.diagnosing);

  console.log(
    `${outcome} ${fault.id} ${fault.function} (${fault.kind}, ${marks.score} of ${marks.outOf} marks): ` +
      `CPU ${cpuSeconds.judging.toFixed(2)} s to judge, ${cpuSeconds.diagnosing.toFixed(2)} s to diagnose`,
  );
  console.log(`  label, line ${fault.lines.join(" or ")}: ${fault.fault}`);
  for (const { name, diagnosis } of judgement.functions)
    if (diagnosis)
      console.log(`  ${name}, line ${diagnosis.line}: ${diagnosis.message}`);
  for (const remark of remarks) console.log(`  remark: ${remark}`);
}
console.log(
  `${counts.right} right, ${counts.WRONG} wrong, ${counts.silent} silent. Median CPU to diagnose: ${(median(times) ?? 0).toFixed(2)} s.`,
);
