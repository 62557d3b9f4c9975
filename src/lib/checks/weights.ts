import {
  type AssignmentChecks,
  type FunctionCheck,
  totalMarks,
  type Weights,
} from "./rubric.ts";

function unknownName(kind: string, name: string, known: string[]): Error {
  return new Error(
    `There is no ${kind} "${name}". Choose from: ${known.join(", ")}.`,
  );
}

function reweighed(
  check: FunctionCheck,
  weight: Weights[string],
): FunctionCheck {
  const criteria = structuredClone(check.criteria);
  if (typeof weight === "number") {
    const scale = weight / totalMarks(Object.values(criteria));
    for (const criterion of Object.values(criteria)) {
      if (!criterion.deduction) criterion.marks *= scale;
    }
  } else {
    for (const [id, marks] of Object.entries(weight)) {
      if (!Object.hasOwn(criteria, id))
        throw unknownName(
          `check of ${check.name} called`,
          id,
          Object.keys(criteria),
        );
      criteria[id].marks = marks;
    }
  }
  return { ...check, criteria };
}

/** The same checks with other marks. A function that is not named keeps its own. */
export function withWeights(
  checks: AssignmentChecks,
  weights: Weights,
): AssignmentChecks {
  const names = checks.functions.map(({ name }) => name);
  const stranger = Object.keys(weights).find((name) => !names.includes(name));
  if (stranger !== undefined) throw unknownName("function", stranger, names);
  return {
    ...checks,
    functions: checks.functions.map((check) =>
      check.name in weights ? reweighed(check, weights[check.name]) : check,
    ),
  };
}
