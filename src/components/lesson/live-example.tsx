import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FieldInput } from "../ui/field-input.tsx";
import { Outputs } from "../ui/outputs.tsx";
import { type Example, runExample } from "./example.ts";
import { caseFor, type Input, inputProblem } from "./inputs.ts";

const SOLUTION = "The solution";

export function LiveExample({ example }: { example: Example }): JSX.Element {
  const { fields, cases, solution, mistakes = {} } = example;
  const [input, setInput] = useState(cases[0].input);
  const [version, setVersion] = useState(SOLUTION);
  const [result, setResult] = useState<{ input: Input; text: string }>();
  const problem = inputProblem(example, input);

  useEffect(() => {
    if (problem) return;
    let wanted = true;
    runExample(example, mistakes[version] ?? solution, input).then((text) => {
      if (wanted) setResult({ input, text });
    });
    return () => {
      wanted = false;
    };
  }, [example, input, version]);

  // The expected text follows the result's input, so the two never belong to different runs.
  const written = caseFor(example, problem ? input : (result?.input ?? input));
  return (
    <div class="card live-example not-content" data-pagefind-ignore>
      <div class="controls">
        {cases.map((candidate) => (
          <button
            type="button"
            key={candidate.label}
            aria-pressed={candidate === caseFor(example, input)}
            onClick={() => setInput({ ...candidate.input })}
          >
            {candidate.label}
          </button>
        ))}
        <button
          type="button"
          class="quiet"
          onClick={() => {
            setInput({ ...cases[0].input });
            setVersion(SOLUTION);
          }}
        >
          Reset
        </button>
      </div>
      <div class="fields">
        {Object.entries(fields).map(([name, field]) => (
          <FieldInput
            key={name}
            field={field}
            value={input[name]}
            onChange={(value) => setInput({ ...input, [name]: value })}
          />
        ))}
        {example.mistakes && (
          <FieldInput
            field={{
              kind: "choice",
              label: "Run it with",
              choices: [SOLUTION, ...Object.keys(mistakes)],
            }}
            value={version}
            onChange={setVersion}
          />
        )}
      </div>
      <Outputs
        expected={written?.expected}
        actual={problem ? undefined : result?.text}
        whyNoExpected={
          written
            ? "This result is random, so no one output is expected."
            : "You changed the input, and no expected output was written for yours. Work out what it should be, then compare."
        }
        whyNoActual={problem ?? "Your browser computes this."}
      />
    </div>
  );
}
