import { describe, expect, test } from "vitest";
import { runExample } from "#components/lesson/example.ts";
import { caseFor, inputProblem } from "#components/lesson/inputs.ts";

const examples = Object.entries(
  import.meta.glob("../../src/content/examples/*/*.tsx", {
    eager: true,
    import: "example",
  }),
).map(([path, example]) => [path.split("examples/")[1], example]);

describe.each(examples)("the live example %s", (_, example) => {
  const written = example.cases.filter(
    ({ expected }) => expected !== undefined,
  );

  test.each(written)(
    "matches its expected text for $label",
    async ({ input, expected }) => {
      expect(inputProblem(example, input)).toBeUndefined();
      expect(await runExample(example, example.solution, input)).toBe(expected);
    },
  );

  test("has no expected text for a changed input", () => {
    for (const name of Object.keys(example.fields)) {
      const { input } = example.cases[0];
      expect(
        caseFor(example, { ...input, [name]: `${input[name]}0` }),
      ).toBeUndefined();
    }
  });
});

// Random results have no expected text to differ from.
const mistakes = examples
  .flatMap(([path, example]) =>
    Object.entries(example.mistakes ?? {}).map(([label, fn]) => [
      label,
      path,
      fn,
      example,
    ]),
  )
  .filter(
    ([label, path]) =>
      label !== "Random play" &&
      !(label === "Shared rows" && path.includes("create-grid")),
  );

test.each(mistakes)(
  "the mistake %j shows as a difference in %s",
  async (_label, _path, fn, example) => {
    const differs = await Promise.all(
      example.cases.map(
        async ({ input, expected }) =>
          expected !== undefined &&
          expected !== (await runExample(example, fn, input)),
      ),
    );
    expect(differs).toContain(true);
  },
);
