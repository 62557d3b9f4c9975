import { LIMITS } from "../limits.ts";
import type { Job, LogEntry, Stop, TraceEvent } from "../program.ts";
import type { Question } from "../protocol.ts";

/** May answer with a promise, but only to `input` and to a live sleep. */
export type Ask = (question: Question) => unknown;

const COST_OF_AN_ENTRY = 20;
/** What is dropped costs steps, so that an endless loop ends no later for printing. */
const STEPS_FOR_A_PRINT = 10;
const CHARACTERS_FOR_A_STEP = 50;
const MAX_PROMPT = 2_000;
const MAX_SLEEP = 1e6;
const STEPS_BETWEEN_SIGNS_OF_LIFE = 100_000;
/** One huge array could exhaust the tab before the next step, so it is refused beforehand. */
const MAX_ARRAY_SLOTS = LIMITS.memoryBytes / 8;

/** The log, the limits and the virtual clock of one call. */
export class Recorder {
  log: LogEntry[] = [];
  /** In a traced job: the log, and all else that a line can do. */
  events: TraceEvent[] = [];
  /** `io` and the canvases, which a trace does not list among the variables. */
  readonly ourObjects = new WeakSet<object>();
  halted?: { reason: Stop["reason"]; error: Error };
  call?: number;
  typed: string[] = [];
  files = new Map<string, string>();
  now = 0;
  steps = 0;
  slots = 0;
  drewRandom = false;
  budget = 0;
  /** Each kind of entry has its own limit, so a flood of one hides no other. */
  #room: Partial<Record<LogEntry["kind"], number>> = {};
  #frames = 0;
  #fileChanges = 0;
  /** Made where the program asked a question that has not been answered yet. */
  #question?: Error;
  readonly job: Job;
  readonly ask: Ask;

  constructor(job: Job, ask: Ask) {
    this.job = job;
    this.ask = ask;
  }

  get live(): boolean {
    return this.call !== undefined && Boolean(this.job.live);
  }

  /** Begins a call or, with no index, a statement of the load. */
  start(call: number | undefined, typed: string[], budget: number): void {
    Object.assign(this, {
      call,
      typed: [...typed],
      log: [],
      events: [],
      halted: undefined,
      now: 0,
      steps: 0,
      slots: 0,
      drewRandom: false,
    });
    this.budget = budget;
    this.#room = {};
    this.#frames = 0;
    this.#question = undefined;
  }

  /** Catching this is no use, as every later step throws it again. */
  halt(reason: Stop["reason"]): never {
    // Code that runs on while its question is open lacks an `await`, whatever limit it then meets.
    this.halted ??= this.#question
      ? { reason: "unawaited", error: this.#question }
      : { reason, error: new Error("Stopped") };
    throw this.halted.error;
  }

  refuseIfUnanswered(): void {
    if (this.#question) this.halt("unawaited");
  }

  step(): void {
    if (this.halted || ++this.steps > this.budget) this.halt("steps");
    if (this.steps % STEPS_BETWEEN_SIGNS_OF_LIFE === 0) {
      this.#catchUpOnFiles();
      this.ask({ ask: "alive" });
    }
  }

  fileChanged(): void {
    if (this.live && ++this.#fileChanges <= LIMITS.fileReports)
      this.#reportFiles();
  }

  #catchUpOnFiles(): void {
    if (this.#fileChanges > LIMITS.fileReports) this.#reportFiles();
    this.#fileChanges = 0;
  }

  #reportFiles(): void {
    const files = Object.fromEntries(this.files);
    this.ask({ ask: "show", entry: { kind: "files", files } });
  }

  allocate(slots: unknown): void {
    this.slots += Number(slots) || 0;
    if (this.slots > MAX_ARRAY_SLOTS) this.halt("memory");
  }

  #spend(steps: number): void {
    for (let spent = 0; spent < steps; spent++) this.step();
  }

  #drop(entry: LogEntry, room: number): void {
    if (entry.kind === "input") this.halt("input");
    if (entry.kind !== "output") {
      this.#spend(COST_OF_AN_ENTRY);
      return;
    }
    const { text } = entry;
    if (room > 0 && !this.job.quiet)
      this.#keep({ ...entry, text: text.slice(0, room) });
    this.#spend(
      STEPS_FOR_A_PRINT + Math.floor(text.length / CHARACTERS_FOR_A_STEP),
    );
  }

  note(event: TraceEvent): void {
    if (this.job.trace && this.events.length < LIMITS.traceEvents)
      this.events.push(event);
  }

  add(entry: LogEntry): unknown {
    const room = this.#room[entry.kind] ?? LIMITS.output;
    const left = room - this.#costOf(entry);
    this.#room[entry.kind] = left;
    if (this.halted || (this.live && left < 0)) this.halt("output");
    if (left < 0) return this.#drop(entry, room);
    this.note(entry);
    if (this.live) return this.ask({ ask: "show", entry });
    if (!this.job.quiet) this.#keep(entry);
    if (entry.kind === "frame" && ++this.#frames >= (this.job.frames ?? 10))
      this.halt("enough");
    return undefined;
  }

  #costOf(entry: LogEntry): number {
    if (entry.kind === "output") return entry.text.length;
    if (entry.kind === "input") return COST_OF_AN_ENTRY + entry.prompt.length;
    // Someone may watch an animation for as long as they like.
    return this.live && entry.kind !== "call" ? 0 : COST_OF_AN_ENTRY;
  }

  #keep(entry: LogEntry): void {
    const last = this.log.at(-1);
    if (entry.kind === "output" && last?.kind === "output")
      this.log[this.log.length - 1] = { ...last, text: last.text + entry.text };
    else this.log.push(entry);
  }

  input(prompt = ""): Promise<string> {
    this.refuseIfUnanswered();
    return this.#answerTo(prompt);
  }

  async #answerTo(prompt: string): Promise<string> {
    this.#catchUpOnFiles();
    const entry: LogEntry = {
      kind: "input",
      prompt: String(prompt).slice(-MAX_PROMPT),
    };
    this.add(entry);
    const { call } = this;
    this.#question = new Error("Stopped");
    const answer = await (this.typed.shift() ??
      (call === undefined
        ? null
        : this.ask({ ask: "input", call, prompt: entry.prompt })));
    this.#question = undefined;
    if (typeof answer !== "string") this.halt("input");
    entry.answer = answer;
    this.#rested();
    return answer;
  }

  async sleep(wanted: number): Promise<void> {
    const seconds = Math.min(wanted, MAX_SLEEP);
    this.#catchUpOnFiles();
    await this.add({ kind: "sleep", seconds });
    this.now += seconds;
    if (this.now > (this.job.seconds ?? Number.POSITIVE_INFINITY))
      this.halt("enough");
    this.#rested();
  }

  #rested(): void {
    if (this.live) Object.assign(this, { steps: 0, slots: 0 });
  }
}
