/** Jobs for TypeScript, with the same meaning as the Python harness gives them. */

import type { Call, Job, Outline, Result, Source, Stop } from "../program.ts";
import type { Request } from "../questions.ts";
import { type Compiled, compile, SCRIPT_NAME } from "./compile.ts";
import { Canvas, Environment } from "./environment.ts";
import { type Ask, Recorder } from "./recorder.ts";
import { substituted } from "./substitutes.ts";
import { encode, revive, rowsOf } from "./values.ts";

const LIMITS_PASSED = ["steps", "output", "memory"];
const MAX_FRAMES = 6;

function describe(
  error: unknown,
  recorder: Recorder,
  { name, text }: Source,
): Stop {
  const thrown =
    recorder.halted?.error ??
    (error instanceof Error ? error : new Error(String(error)));
  const lines = text.split("\n");
  const places = [
    ...(thrown.stack ?? "").matchAll(new RegExp(`${SCRIPT_NAME}:(\\d+)`, "g")),
  ]
    .map(([, line]) => ({
      line: Number(line),
      code: lines[Number(line) - 1]?.trim(),
    }))
    .filter(({ code }) => code !== undefined)
    .slice(0, MAX_FRAMES);
  if (recorder.halted) return { reason: recorder.halted.reason, ...places[0] };
  const calls = places
    .toReversed()
    .map(({ line, code }) => `  File "${name}", line ${line}\n    ${code}\n`);
  const message = thrown.message.slice(0, 300);
  return {
    reason: "error",
    type: thrown.name,
    message,
    ...places[0],
    traceback: `${calls.join("")}${thrown.name}: ${message}`,
  };
}

class Session {
  readonly #statements: [line: number, run: () => Promise<void>][] = [];
  readonly #recorder: Recorder;
  readonly #environment: Environment;
  readonly #source: Source;
  /** Calls of one job share a canvas, as the frames of an animation do. */
  #canvas?: Canvas;
  /** The module's top-level variables, to read and to replace. */
  readonly scope: Record<string, unknown>;

  constructor(source: Source, compiled: Compiled, job: Job, ask: Ask) {
    this.#source = source;
    this.#recorder = new Recorder(job, ask);
    this.#environment = new Environment(this.#recorder);
    this.#recorder.files = new Map(Object.entries(job.files ?? {}));

    const wrapped = new Set(
      [
        job.watch,
        job.substitutes,
        ...job.calls.map((call) => call.substitutes),
      ].flatMap((names) => names ?? []),
    );
    const names = [...new Set([...compiled.names, ...wrapped, "__unused"])];
    const globals = {
      ...this.#environment.globals(job.seed ?? 0),
      __statement: (line: number, run: () => Promise<void>) =>
        this.#statements.push([line, run]),
    };
    const accessors = names.map(
      (name) =>
        `get ${name}() { return ${name} }, set ${name}(__value) { ${name} = __value }`,
    );
    const script = `(function (${Object.keys(globals)}) { "use strict"; var ${names}; ${compiled.body}\n;return { ${accessors} } })\n//# sourceURL=${SCRIPT_NAME}`;
    // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job
    this.scope = globalThis.eval(script)(...Object.values(globals));
    for (const name of wrapped)
      this.scope[name] = substituted(
        name,
        this.scope[name],
        this.#recorder,
        this.#environment,
      );
  }

  async #outcome(
    action: () => unknown,
  ): Promise<{ value?: unknown; stop?: Stop }> {
    try {
      const value = await action();
      if (this.#environment.hasWindow && this.#recorder.call !== undefined)
        await this.#environment.runTimers();
      return this.#recorder.halted
        ? { stop: describe(undefined, this.#recorder, this.#source) }
        : { value };
    } catch (error) {
      return { stop: describe(error, this.#recorder, this.#source) };
    }
  }

  /** Runs each top-level statement alone, so that one that fails spoils no other. */
  async load(): Promise<Stop[]> {
    const scripts = this.#recorder.job.calls.filter(({ name }) => !name);
    const stops: Stop[] = [];
    for (const [line, run] of this.#statements) {
      if (scripts.some(({ from = 0 }) => line >= from)) break;
      this.#recorder.start();
      const { stop } = await this.#outcome(run);
      if (stop) stops.push(stop);
    }
    return stops;
  }

  async #invoke(call: Call, args: unknown[]): Promise<unknown> {
    const { name, from = 0, args: [first] = [] } = call;
    if (!name) {
      for (const [line, run] of this.#statements) if (line >= from) await run();
      return undefined;
    }
    const fn = this.scope[name];
    if (typeof fn !== "function")
      throw new ReferenceError(`${name} is not defined`);
    if (first && typeof first === "object" && "canvas" in first) {
      const { width, height, background } = first.canvas;
      this.#canvas ??= new Canvas(width, height, background);
      await fn(this.#canvas, ...args.slice(1));
      return this.#canvas.show(this.#recorder);
    }
    return fn(
      ...args,
      ...(fn.length > args.length ? [this.#environment.io] : []),
    );
  }

  async call(call: Call, index: number): Promise<Result> {
    const recorder = this.#recorder;
    if (call.files) this.#recorder.files = new Map(Object.entries(call.files));
    for (const [name, value] of Object.entries(call.constants ?? {}))
      this.scope[name] = value;
    this.#environment.closeWindows();
    recorder.start(index, call.typed);

    const args = (call.args ?? []).map(revive);
    const before = JSON.stringify(encode(args));
    const { value, stop } = await this.#outcome(() => this.#invoke(call, args));
    const after = encode(args) as Result["args"];
    const [rows, given] = [rowsOf(value), rowsOf(args[0])];
    return {
      value: value === undefined ? undefined : encode(value),
      args: JSON.stringify(after) === before ? undefined : after,
      sharedRows: [rows, given].some(
        (lists) => new Set(lists).size < lists.length,
      ),
      reusesArgument: rows.some((row) => given.includes(row)),
      log: recorder.log,
      files: recorder.job.files && Object.fromEntries(this.#recorder.files),
      random: recorder.drewRandom,
      steps: recorder.steps,
      stop,
    };
  }
}

let last: { text: string; compiled: Compiled } | undefined;

export async function runTypeScript(
  { source, job }: Request,
  ask: Ask,
): Promise<Outline | Result[]> {
  if (last?.text !== source.text)
    last = { text: source.text, compiled: compile(source) };
  const { compiled } = last;
  const session = new Session(source, compiled, job ?? { calls: [] }, ask);
  const loadStops = await session.load();
  if (!job) {
    const constants = compiled.names
      .filter((name) => name === name.toUpperCase())
      .map((name) => [name, encode(session.scope[name])]);
    const { functions, unparsed } = compiled;
    return {
      language: "typescript",
      functions,
      unparsed,
      loadStops,
      constants: Object.fromEntries(constants),
      python2: "no",
    };
  }

  const results: Result[] = [];
  for (const [index, call] of job.calls.entries()) {
    ask({ ask: "alive" });
    const reason = results.at(-1)?.stop?.reason ?? "";
    results.push(
      [...LIMITS_PASSED, "skipped"].includes(reason)
        ? { stop: { reason: "skipped" } }
        : await session.call(call, index),
    );
  }
  return results;
}
