/** The one interface through which checks see a learner's code. */

/** A learner's value as data. A list or tuple comes back as an array. */
export type Value =
  | null
  | boolean
  | number
  | string
  | Value[]
  | { dict: [Value, Value][] }
  | { tuple: Value[] }
  /** Anything else, as the language would print it. */
  | { repr: string }
  /** As a first argument: a recording canvas, which the calls of a job share. */
  | { canvas: { width: number; height: number; background: string } };

/** Plain data from which the other side of the runtime builds a Substitutes. */
export interface SubstituteSpec {
  assignment: string;
}

export interface Call {
  /** The function to call. Without one, the whole file runs as a script. */
  name?: string;
  args?: Value[];
  /** A script starts at this line. What is above it is only loaded. */
  from?: number;
  /** Answers to input(), in order. The substitutes are asked for any more. */
  typed?: string[];
  /** Module-level values to replace, where the module has them. */
  constants?: Record<string, Value>;
  /** Functions that our substitutes answer for. These three override the job's. */
  substitutes?: string[];
  substituteSpec?: SubstituteSpec;
  files?: Record<string, string>;
}

/** A batch of calls on one freshly loaded module. */
export interface Job
  extends Pick<Call, "substitutes" | "substituteSpec" | "files"> {
  calls: Call[];
  seed?: number;
  /** Loop passes and function calls allowed in each call. */
  steps?: number;
  /** Ends a call once it has shown this many frames, or slept this long. */
  frames?: number;
  seconds?: number;
  /** Functions whose calls are logged. */
  watch?: string[];
  /** Counts output against the limit without keeping it. */
  quiet?: boolean;
  /** Treats a file that is valid in both versions as Python 2. */
  python2?: boolean;
  /**
   * Someone is watching: the log is sent as it happens, sleeps take real time,
   * and the step budget starts again after each wait.
   */
  live?: boolean;
  /** Records a live Python script line by line, for at most this many steps. */
  trace?: number;
}

export type Shape = [
  kind: string,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  fill: string,
];

export interface Frame {
  kind: "frame";
  /** Seconds on the virtual clock. */
  time: number;
  width: number;
  height: number;
  background: string;
  /** What can be seen, and how many shapes the canvas holds, covered ones included. */
  shapes: Shape[];
  held: number;
}

export type LogEntry =
  | { kind: "output"; text: string }
  /** In a live job it carries the files so far, which Stop would otherwise lose. */
  | {
      kind: "input";
      prompt: string;
      answer?: string;
      files?: Record<string, string>;
    }
  | { kind: "call"; name: string; args: Value[] }
  | { kind: "sleep"; seconds: number }
  /** The window is idle until someone presses a button. */
  | { kind: "button" }
  | Frame;

export const STOP_REASONS = [
  "error",
  /** It used a part of a library that we do not model. The message names the part. */
  "unmodelled",
  "exit",
  "steps",
  "output",
  "memory",
  /** It asked for input, and there was none left. */
  "input",
  /** The job or a substitute had seen enough. */
  "enough",
  "clock",
  "died",
  /** An earlier call of the batch passed a limit. */
  "skipped",
] as const;

export interface Stop {
  reason: (typeof STOP_REASONS)[number];
  type?: string;
  message?: string;
  /** The learner's own line, and its text. */
  line?: number;
  code?: string;
  /** The notebook cell that the line is in, if it is not the one on the page. */
  cell?: string;
  traceback?: string;
  /** On a part that does not parse: it may be Python 2 that we cannot translate. */
  python2?: true;
}

export interface TracedValue {
  value: Value;
  /** For a list: its number, and the number of each list in it. Equal numbers are one list. */
  list?: number;
  rows?: (number | null)[];
}

/** The moment before a line runs, or as a function returns. Values are indexes into the trace's. */
export interface TraceStep {
  /** The innermost call first. A very deep stack is cut, but its depth is not. */
  stack: {
    name: string;
    line: number;
    variables: [name: string, value: number][];
  }[];
  depth: number;
  returns?: number;
  /** How many pieces of the transcript have been shown. */
  shown: number;
}

export interface Trace {
  steps: TraceStep[];
  values: TracedValue[];
  transcript: string[];
}

export interface Result {
  trace?: Trace;
  value?: Value;
  /** The arguments afterwards, if the call changed them. */
  args?: Value[];
  /** The value, or the first argument, holds one list twice. */
  sharedRows?: boolean;
  /** The value is the first argument, or holds one of its rows. */
  reusesArgument?: boolean;
  log?: LogEntry[];
  /** The folder afterwards, if the job gave it files. */
  files?: Record<string, string>;
  /** Whether it drew a random number and, if so, about how many steps it took. */
  random?: boolean;
  steps?: number;
  /** Why the call did not return. */
  stop?: Stop;
}

export interface Outline {
  language: "python" | "typescript";
  functions: { name: string; parameters: number; uses: string[] }[];
  /** Names in capitals. */
  constants: Record<string, Value>;
  /** Parts of the file that were left out, because they do not parse or translate. */
  unparsed: (Stop & { name?: string })[];
  /** What went wrong in top-level statements. The rest of the file still loads. */
  loadStops: Stop[];
  python2: "yes" | "no" | "maybe";
}

export interface Program {
  /** Undefined if merely loading the file hangs or kills the interpreter. */
  outline(): Promise<Outline | undefined>;
  run(job: Job): Promise<Result[]>;
}

export interface SubstituteRequest {
  name: string;
  args: Value[];
  files?: Record<string, string>;
  /** What was typed in reply to the stand-in's `ask`. */
  answer?: string;
}

export interface SubstituteReply {
  value?: Value;
  /** New contents for the board that was the first argument. */
  board?: Value[][];
  output?: string;
  /** A new picture for the canvas that was the first argument. */
  shapes?: Shape[];
  /** Show this prompt, then call the stand-in again with the answer. */
  ask?: string;
  /** Run the learner's own function after all. */
  own?: boolean;
  /** Raise this in the caller, whose arguments made no sense. */
  error?: string;
  /** End the call here. */
  enough?: boolean;
  /** The same arguments always get this value, so it may be remembered. */
  pure?: boolean;
  /** The value for this same first argument, at every row and column that may follow it. */
  table?: Value[][];
}

/** Answers in mid-call, at once. Each call of a job gets a new one. */
export interface Substitutes {
  answer(request: SubstituteRequest): SubstituteReply;
  input?(prompt: string): string | undefined;
}

export type SubstitutesFor = (spec: SubstituteSpec) => Substitutes;

export interface Source {
  /** The file's name, as tracebacks show it. */
  name: string;
  text: string;
  /** Other modules that it may import. */
  siblings?: Record<string, string>;
  allowPython2?: boolean;
  /** Lines where a part starts that can be left out alone, if it does not parse. */
  regions?: number[];
}
