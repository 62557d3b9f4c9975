import { readdirSync } from "node:fs";
import { memoryIo } from "#lib/engines/memory-io.ts";
import { CODE, codeFile } from "./code.ts";
import { programOf, transcript } from "./python.ts";

async function runEngine(engine, name, calls, { typed, files = {} }) {
  const results = [];
  const written = { ...files };
  const io = memoryIo({ typed, files });
  const { writeFile } = io;
  io.writeFile = (file, text) => {
    writeFile(file, text);
    written[file] = text;
  };
  for (const given of calls) {
    io.output = "";
    const args = structuredClone(given);
    const passed =
      name === "display_leaderboard"
        ? [new Map(Object.entries(args[0]))]
        : args;
    const value = await engine[name](
      ...passed,
      ...(engine[name].length > args.length ? [io] : []),
    );
    results.push({
      value: value instanceof Map ? Object.fromEntries(value) : (value ?? null),
      args,
      output: io.output,
      files: { ...written },
    });
  }
  return results;
}

async function runPython(program, name, calls, { typed, files }) {
  const results = await program.run({
    calls: calls.map((args) => ({
      name,
      typed,
      args:
        name === "display_leaderboard"
          ? [{ dict: Object.entries(args[0]) }]
          : args,
    })),
    files,
    steps: 20_000_000,
  });
  return results.map((result, i) => {
    if (result.stop) throw new Error(JSON.stringify(result.stop));
    const { value = null, args = calls[i], files = {} } = result;
    return {
      value: value?.dict ? Object.fromEntries(value.dict) : value,
      args,
      output: transcript(result),
      files,
    };
  });
}

function solution(language, run) {
  return {
    language,
    /** Calls a function once for each list of arguments. */
    batch: (name, calls, given = {}) => run(name, calls, given),
    call: async (name, args = [], given = {}) =>
      (await run(name, [args], given))[0],
    values: async (name, calls) =>
      (await run(name, calls, {})).map(({ value }) => value),
  };
}

/** The TypeScript engine and the Python solution, behind one interface. */
export async function solutions(assignment) {
  const engine = await import(`../../src/lib/engines/${assignment}/index.ts`);
  // The driver's import is met by joining it to the module.
  const source = readdirSync(`${CODE}${assignment}/solution`)
    .filter((name) => name.endsWith(".py"))
    .map((name) =>
      codeFile(`${assignment}/solution/${name}`).replace(
        /^from \w+ import \*$/m,
        "",
      ),
    )
    .join("\n");
  const program = programOf(source);
  return [
    solution("TypeScript", (...job) => runEngine(engine, ...job)),
    solution("Python", (...job) => runPython(program, ...job)),
  ];
}
