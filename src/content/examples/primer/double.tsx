import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { double_and_print, double_and_return } from "#content/primer/primer.ts";
import type { Printer } from "#lib/engines/io.ts";

export const example = defineExample({
  solution: double_and_return as (number: number, io: Printer) => unknown,
  mistakes: { double_and_print: double_and_print },
  fields: { number: { kind: "number", label: "number", min: 0, max: 1000 } },
  cases: [
    {
      label: "Double 21",
      input: { number: "21" },
      expected: lines("The caller received: 42"),
    },
  ],
  run(fn, { number }, io) {
    io.print(`The caller received: ${asPython(fn(Number(number), io))}`);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
