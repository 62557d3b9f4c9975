import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FieldInput } from "../ui/field-input.tsx";
import { Outputs } from "../ui/outputs.tsx";
import { type Example, runExample } from "./example.ts";
import { caseFor, type Input, inputProblem } from "./inputs.ts";

export function LiveExample({ example }: { example: Example }): JSX.Element {
  const { fields, cases } = example;
  const [input, setInput] = useState(cases[0].input);
  const [result, setResult] = useState<{ input: Input; text: string }>();
  const problem = inputProblem(example, input);

  useEffect(() => {
    if (problem) return;
    let wanted = true;
    runExample(example, input).then((text) => {
      if (wanted) setResult({ input, text });
    });
    return () => {
      wanted = false;
    };
  }, [example, input]);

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
      </div>
      <Outputs
        expected={written?.expected}
        actual={problem ? undefined : result?.text}
        whyNoExpected="You changed the input, and no expected output was written for yours. Work out what it should be, then compare."
        whyNoActual={problem ?? "Your browser computes this."}
      />
    </div>
  );
}
