/** What only Python has. What it shares with TypeScript is in contract.test.ts. */

import { describe, expect, test } from "vitest";
import { programOf } from "../../support/python.ts";

async function run(text) {
  const program = programOf(text);
  const [result] = await program.run({ calls: [{}] });
  program.close();
  return result;
}

describe("a part of tkinter that we do not model", () => {
  test.each([
    ["tkinter.Canvas().create_arc(0, 0, 9, 9)", "create_arc", 2],
    ["tkinter.PhotoImage()", "PhotoImage", 2],
    ["try: tkinter.Tk().bell()\nexcept Exception: raise OSError()", "bell", 3],
  ])("is named in the stop: %j", async (use, name, line) => {
    expect((await run(`import tkinter\n${use}`)).stop).toMatchObject({
      reason: "unmodelled",
      message: `tkinter's ${name}`,
      line,
    });
  });

  test("is an AttributeError to the program", async () => {
    expect(
      await run(`import tkinter
print(hasattr(tkinter.Tk(), "bell"))
try: tkinter.PhotoImage
except AttributeError as error: print(type(error).__name__)`),
    ).toEqual({ log: [{ kind: "output", text: "False\nAttributeError\n" }] });
  });

  test("is not any error with the same words", async () => {
    const { stop } = await run(
      `raise AttributeError("tkinter's bell is not available here")`,
    );
    expect(stop.reason).toBe("error");
  });
});
