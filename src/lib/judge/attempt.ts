import type {
  Call,
  Job,
  Outline,
  Program,
  Result,
  SubstituteSpec,
} from "../runtime/program.ts";
import type { Variation } from "./assignment.ts";
import { type Case, callOf, verdictOn } from "./case.ts";
import type { Check } from "./check.ts";
import { PASS, passed, type Verdict, type Verdicts } from "./verdict.ts";

type Settings = Omit<Job, "calls">;

export interface Setup<Conventions> extends Variation<Conventions> {
  assignment: string;
  program: Program;
  outline: Outline;
  conventions: Conventions;
  /** The function being judged, as the learner spelt it. */
  name: string;
  checks: Record<string, Check<Conventions>>;
  substitutes: string[];
  /** The final verdicts on another function. */
  verdictsOf(name: string): Promise<Verdicts>;
}

/** One try at a function's checks, with one choice of substitutes and conventions. */
export class Attempt<Conventions = unknown> {
  readonly name: string;
  readonly outline: Outline;
  readonly conventions: Conventions;
  /** The helpers that are ours in this attempt. */
  readonly substitutes: string[];
  readonly substituteSpec: SubstituteSpec & { conventions: Conventions };
  readonly #setup: Setup<Conventions>;
  readonly #verdicts: Verdicts = {};

  constructor(setup: Setup<Conventions>) {
    const { assignment, conventions } = setup;
    this.#setup = setup;
    this.name = setup.name;
    this.outline = setup.outline;
    this.conventions = conventions;
    this.substitutes = setup.substitutes;
    this.substituteSpec = { assignment, conventions };
  }

  /** Makes the calls on one fresh module. A call that names no other is to this function. */
  async run(calls: Call[], settings: Settings = {}): Promise<Result[]> {
    const { program, python2, before } = this.#setup;
    const named = calls.map((call) => ({ name: this.name, ...call }));
    const results = await program.run({
      substitutes: this.substitutes,
      substituteSpec: this.substituteSpec,
      python2,
      ...settings,
      calls: before ? [before, ...named] : named,
    });
    return before ? results.slice(1) : results;
  }

  async call(call: Call, settings?: Settings): Promise<Result> {
    return (await this.run([call], settings))[0];
  }

  async judgeEach(cases: Case[], settings?: Settings): Promise<Verdict[]> {
    const results = await this.run(cases.map(callOf), settings);
    return cases.map((one, index) => verdictOn(one, results[index]));
  }

  /** The first case that fails, so list the smallest first. */
  async firstFailure(cases: Case[], settings?: Settings): Promise<Verdict> {
    const verdicts = await this.judgeEach(cases, settings);
    return verdicts.find(({ status }) => status !== "pass") ?? PASS;
  }

  /**
   * Only the last case, at the brief's own size, decides: assuming that size is
   * another check's business. A failure is shown on the smallest case that has it.
   */
  async decidedByLast(cases: Case[], settings?: Settings): Promise<Verdict> {
    const last = await this.firstFailure(cases.slice(-1), settings);
    if (last.status !== "fail") return last;
    const smaller = await this.judgeEach(cases.slice(0, -1), settings);
    return (
      smaller.find(
        ({ status, stop }) =>
          status === "fail" && stop?.line === last.stop?.line,
      ) ?? last
    );
  }

  /** The verdict on one of this function's checks. Undefined if it could not be tried. */
  async verdict(id: string): Promise<Verdict | undefined> {
    if (!(id in this.#verdicts)) {
      const { after, judge } = this.#setup.checks[id];
      const ready =
        typeof after === "string"
          ? await this.passes(after)
          : !after || (await after(this));
      this.#verdicts[id] = ready ? await judge(this) : undefined;
    }
    return this.#verdicts[id];
  }

  async passes(id: string): Promise<boolean> {
    return passed(await this.verdict(id));
  }

  /** Whether another function passed one of its own checks. */
  async otherPasses(name: string, id: string): Promise<boolean> {
    return passed((await this.#setup.verdictsOf(name))[id]);
  }

  /** Tries every check, in the order in which they are written. */
  async verdicts(): Promise<Verdicts> {
    const verdicts: Verdicts = {};
    for (const id of Object.keys(this.#setup.checks)) {
      const verdict = await this.verdict(id);
      if (verdict) verdicts[id] = verdict;
    }
    return { ...verdicts, ...this.#setup.costs };
  }
}
