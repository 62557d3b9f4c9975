import type { JSX } from "preact";
import { asPython, defineExample, lines } from "#components/lesson/example.ts";
import { LiveExample } from "#components/lesson/live-example.tsx";
import { menu as menuExits } from "#content/code/noughts-and-crosses/mistakes/menu-exits.ts";
import { menu } from "#lib/engines/noughts-and-crosses/index.ts";
import { menuPrompt } from "./screens.ts";

export const example = defineExample({
  solution: menu,
  mistakes: {
    "Ending the program itself": menuExits,
  },
  fields: {
    typed: { kind: "lines", label: "What you type, one answer a line" },
  },
  cases: [
    {
      label: "Play",
      input: { typed: "1" },
      expected: menuPrompt("1") + lines("Returned '1'"),
    },
    {
      label: "A slip, then Q",
      input: { typed: "12\nQ" },
      expected:
        menuPrompt("12") +
        lines(
          "That is not one of the options.",
          "1, 2, 3 or q? Q",
          "Returned 'q'",
        ),
    },
  ],
  given: ({ typed }) => ({ typed: typed.split("\n") }),
  async run(fn, _, io) {
    io.print(`Returned ${asPython(await fn(io))}`);
  },
});

export default function Example(): JSX.Element {
  return <LiveExample example={example} />;
}
