/** Turns a trace, whose steps come before each line, into moments: a line together with what it did. */

import type {
  Call,
  Result,
  Trace,
  TracedValue,
  TraceEvent,
  TraceStep,
} from "../runtime/program.ts";

interface CallInProgress {
  name: string;
  variables: Record<string, TracedValue>;
}

export interface Moment {
  /** "stop" is a crash, a wait for input that never comes, or the end of a trace that was cut. */
  kind: "start" | "line" | "return" | "stop";
  /** In the code on show. */
  line: number;
  /** The index of its step in the trace, for a drawing that needs the steps that are not played. */
  step: number;
  /** The innermost call first, with its variables after the line. */
  stack: CallInProgress[];
  returns?: TracedValue;
  /** What the line did, and how many events there have been with those. */
  events: TraceEvent[];
  happened: number;
  /** The board that the call was given, as it is now. */
  board?: TracedValue;
}

/** One call, ready to be played. */
export interface Recording {
  call: Call;
  result: Result;
  moments: Moment[];
  events: TraceEvent[];
}

/** How a trace is put before its reader. */
export interface Reading {
  /** The line on show for a line of the file that ran, or 0 if there is none. */
  lineOf(line: number): number;
  /** Where the called function begins, in the code on show. */
  firstLine: number;
  /** A variable's value, or "returns", as the reader should see it. Undefined hides it. */
  seenAs?(name: string, value: TracedValue): TracedValue | undefined;
}

function momentsOf(trace: Trace, stopped: boolean, reading: Reading): Moment[] {
  const { steps, values, events } = trace;
  const { lineOf, firstLine, seenAs = (_, value) => value } = reading;
  const end = steps[steps.length - 1];
  const moments: Moment[] = [];

  /** The calls of `step`, without its `skip` innermost, as they stand at `after`. */
  function stackOf(
    step: TraceStep,
    after: TraceStep,
    skip: number,
  ): CallInProgress[] {
    return step.stack.slice(skip).map(({ name, variables }, index) => {
      const later =
        after === end
          ? undefined
          : after.stack[index + skip + after.depth - step.depth];
      const shown = [
        ...variables,
        ...(later?.name === name ? later.variables : []),
      ]
        .map(([variable, at]) => [variable, seenAs(variable, values[at])])
        .filter(([, value]) => value);
      return { name, variables: Object.fromEntries(shown) };
    });
  }

  function add(
    kind: Moment["kind"],
    line: number,
    step: TraceStep,
    after: TraceStep,
    skip = 0,
  ): void {
    // What a hidden line did goes with the next line on show.
    if (!line) return;
    const { returns } = step;
    moments.push({
      kind,
      line,
      step: steps.indexOf(step),
      stack: stackOf(step, after, skip),
      returns:
        kind === "return" && returns !== undefined
          ? seenAs("returns", values[returns])
          : undefined,
      events: events.slice(moments.at(-1)?.happened ?? 0, after.happened),
      happened: after.happened,
      board: after.board === undefined ? undefined : values[after.board],
    });
  }
  const lastLine = (): number => moments.at(-1)?.line ?? firstLine;

  add("start", firstLine, steps[0], steps[0]);
  for (const [index, step] of steps.slice(0, -1).entries()) {
    const next = steps[index + 1];
    const [own, caller] = step.stack;
    // A return's own moment stands for its line.
    const returnsNext = (depth: number, line: number): boolean =>
      next.returns !== undefined &&
      next.depth === depth &&
      next.stack[0].line === line;
    if (step.returns === undefined) {
      if (!returnsNext(step.depth, own.line))
        add("line", lineOf(own.line), step, next);
      continue;
    }
    add("return", lineOf(own.line) || (caller ? 0 : lastLine()), step, step);
    // The line that made the call now goes on.
    if (caller && lineOf(own.line) && !returnsNext(step.depth - 1, caller.line))
      add("line", lineOf(caller.line), step, next, 1);
  }
  if (stopped || trace.cut) add("stop", lastLine(), steps.at(-2) ?? end, end);
  return moments;
}

const NO_TRACE: Trace = {
  steps: [
    {
      stack: [{ name: "<module>", line: 0, variables: [] }],
      depth: 1,
      happened: 0,
    },
  ],
  values: [],
  events: [],
};

export function recordingOf(
  call: Call,
  result: Result,
  reading: Reading,
): Recording {
  const { trace = NO_TRACE, stop } = result;
  const moments = momentsOf(trace, Boolean(stop), reading);
  return { call, result, moments, events: trace.events };
}

/** Where to go on playing, if this call is the earlier one with more answers typed. */
export function resumeAt(
  earlier: Call,
  { call, events, moments }: Pick<Recording, "call" | "events" | "moments">,
): number | undefined {
  const given = earlier.typed?.length ?? 0;
  const upToThen = { ...call, typed: call.typed?.slice(0, given) };
  if (JSON.stringify(upToThen) !== JSON.stringify(earlier)) return undefined;
  const next = events.filter(({ kind }) => kind === "input")[given];
  if (given === 0 || given === call.typed?.length) return undefined;
  const index = moments.findIndex((moment) => moment.events.includes(next));
  return index < 0 ? undefined : index;
}
