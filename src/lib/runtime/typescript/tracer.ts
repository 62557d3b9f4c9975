/** Records a run line by line, in the form that the Python harness does. `trace-hooks.ts` adds its calls. */

import type { Trace, TracedValue, TraceStep } from "../program.ts";
import { asPython } from "../show-value.ts";
import type { Recorder } from "./recorder.ts";
import { encode } from "./values.ts";
import { watched } from "./watched-board.ts";

const MAX_VALUE_TEXT = 8000;
const MAX_ALL_VALUES_TEXT = 4_000_000;
const MAX_FRAMES_SHOWN = 30;

type Readers = [name: string, read: () => unknown][];

interface Frame {
  name: string;
  line: number;
  readers: Readers;
  steppedOver: boolean;
}

function textOf(value: unknown): string {
  if (value === Infinity || value === -Infinity)
    return String(value).replace("Infinity", "inf");
  return asPython(encode(value));
}

/** A typed array is a list to the person who steps through it. */
function asList(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  return ArrayBuffer.isView(value)
    ? Array.from(value as Int32Array)
    : undefined;
}

export class Tracer {
  readonly #recorder: Recorder;
  readonly #steps: TraceStep[] = [];
  readonly #values = new Map<string, [index: number, value: TracedValue]>();
  readonly #lists = new Map<unknown, number>();
  #frames: Frame[] = [];
  #topLevel: () => [string, unknown][] = () => [];
  #board?: unknown[];
  #room = MAX_ALL_VALUES_TEXT;
  #recording = false;
  #busy = false;
  #cut = false;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  /** Begins to follow a script, whose variables `topLevel` gives. */
  startScript(topLevel: () => [string, unknown][]): void {
    this.#topLevel = topLevel;
    this.#frames = [
      { name: "<module>", line: 0, readers: [], steppedOver: false },
    ];
    this.#recording = true;
  }

  /** Begins to follow a call. Returns the arguments to make it with, in which a board is watched. */
  startCall(args: unknown[]): unknown[] {
    // An earlier call that was cut short may have left some.
    this.#frames = [];
    this.#recording = true;
    const at = args.findIndex(
      (arg) => Array.isArray(arg) && Array.isArray(arg[0]),
    );
    if (at < 0) return args;
    this.#board = watched(args[at] as unknown[][], {
      likePython: () =>
        Boolean(this.#recorder.job.pythonIndexes) && !this.#busy,
      touched: (event) => this.#following && this.#recorder.note(event),
    });
    return args.with(at, this.#board);
  }

  get #following(): boolean {
    return (
      this.#recording &&
      !this.#busy &&
      this.#frames.at(-1)?.steppedOver === false
    );
  }

  /** Runs our own code, whose use of the board is not the learner's. */
  unseen<T>(action: () => T): T {
    const before = this.#busy;
    this.#busy = true;
    try {
      return action();
    } finally {
      this.#busy = before;
    }
  }

  enter(name: string, line: number, readers: Readers): void {
    const { stepOver = [], traceDepth = Infinity } = this.#recorder.job;
    const steppedOver =
      Boolean(this.#frames.at(-1)?.steppedOver) ||
      stepOver.includes(name) ||
      this.#frames.length >= traceDepth;
    this.#frames.push({ name, line, readers, steppedOver });
  }

  leave(): void {
    this.#frames.pop();
  }

  line(line: number, readers: Readers): void {
    if (!this.#following) return;
    Object.assign(this.#frames.at(-1) as Frame, { line, readers });
    this.#record();
  }

  /** A loop's first line, before it moves on. The pass that has ended keeps its variables. */
  again(line: number): void {
    this.line(line, this.#frames.at(-1)?.readers ?? []);
  }

  *each<T>(line: number, items: Iterable<T>): Generator<T> {
    for (const item of items) {
      yield item;
      this.again(line);
    }
  }

  returns<T>(value?: T): T | undefined {
    if (this.#following) this.#record({ value });
    return value;
  }

  #listNumber(value: unknown): number | null {
    if (!asList(value)) return null;
    if (!this.#lists.has(value)) this.#lists.set(value, this.#lists.size);
    return this.#lists.get(value) as number;
  }

  #indexOf(value: unknown): number {
    const list = asList(value);
    const text = textOf(list ?? value);
    const traced: TracedValue =
      text.length > MAX_VALUE_TEXT
        ? { text: "<a large value>" }
        : {
            text,
            ...(list && {
              items: Array.from(list, (item) =>
                Array.isArray(item) ? Array.from(item, textOf) : textOf(item),
              ),
              list: this.#listNumber(value) as number,
              rows: Array.from(list, (item) => this.#listNumber(item)),
            }),
          };
    const key = JSON.stringify(traced);
    if (!this.#values.has(key)) {
      this.#room -= key.length;
      this.#values.set(key, [this.#values.size, traced]);
    }
    return this.#values.get(key)?.[0] as number;
  }

  #describe({ name, line, readers }: Frame): TraceStep["stack"][number] {
    const variables = new Map(name === "<module>" ? this.#topLevel() : []);
    for (const [variable, read] of readers) {
      try {
        variables.set(variable, read());
      } catch {
        // Its declaration has not been reached.
      }
    }
    const isData = (value: unknown): boolean =>
      value !== undefined &&
      typeof value !== "function" &&
      !this.#recorder.ourObjects.has(value as object);
    return {
      name,
      line,
      variables: [...variables]
        .filter(([, value]) => isData(value))
        .map(([variable, value]) => [variable, this.#indexOf(value)]),
    };
  }

  #stepOf(frames: Frame[], returned?: { value: unknown }): TraceStep {
    return this.unseen(() => ({
      stack: frames
        .slice(-MAX_FRAMES_SHOWN)
        .reverse()
        .map((frame) => this.#describe(frame)),
      depth: frames.length,
      happened: this.#recorder.events.length,
      ...(this.#board && { board: this.#indexOf(this.#board) }),
      ...(returned && { returns: this.#indexOf(returned.value) }),
    }));
  }

  #record(returned?: { value: unknown }): void {
    const { job } = this.#recorder;
    if (this.#steps.length < (job.trace ?? 0) && this.#room >= 0) {
      this.#steps.push(this.#stepOf(this.#frames, returned));
      return;
    }
    this.#cut = true;
    this.#recording = false;
    if (job.live) this.#recorder.halt("enough");
  }

  /** The trace, with a last step for how things were left. */
  finish(): Trace {
    this.#recording = false;
    const end = this.#stepOf([
      { name: "<module>", line: 0, readers: [], steppedOver: false },
    ]);
    return {
      steps: [...this.#steps, end],
      values: [...this.#values.values()].map(([, value]) => value),
      events: this.#recorder.events,
      ...(this.#cut && { cut: true }),
    };
  }
}
