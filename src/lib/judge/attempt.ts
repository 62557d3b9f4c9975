import type {
  Call,
  Job,
  Outline,
  Program,
  Result,
  SubstituteSpec,
} from "../runtime/program.ts";
import type { Variation } from "./assignment.ts";
import { CallsMade } from "./calls-made.ts";
import { type Case, callOf, verdictOn } from "./case.ts";
import type { Check } from "./check.ts";
import { orReview } from "./our-faults.ts";
import {
  PASS,
  passed,
  type Verdict,
  type Verdicts,
  worstOf,
} from "./verdict.ts";

type Settings = Omit<Job, "calls">;

export interface Setup<Conventions> extends Variation<Conventions> {
  assignment: string;
  program: Program;
  outline: Outline;
  conventions: Conventions;
  name: string;
  checks: Record<string, Check<Conventions>>;
  substitutes: string[];
  /** The final verdicts on another function. */
  verdictsOf(name: string): Promise<Verdicts>;
  programRuns(): Promise<boolean>;
}

/** One try at a function's checks, with one choice of substitutes and conventions. */
export class Attempt<Conventions = unknown> {
  readonly name: string;
  readonly outline: Outline;
  readonly conventions: Conventions;
  /** The helpers that are ours in this attempt. */
  readonly substitutes: string[];
  readonly substituteSpec: SubstituteSpec & { conventions: Conventions };
  readonly callsMade = new CallsMade();
  readonly #setup: Setup<Conventions>;
  readonly #verdicts: Verdicts = {};
  readonly #costs: Verdicts;

  constructor(setup: Setup<Conventions>) {
    const { assignment, conventions } = setup;
    this.#setup = setup;
    this.#costs = { ...setup.costs };
    this.name = setup.name;
    this.outline = setup.outline;
    this.conventions = conventions;
    this.substitutes = setup.substitutes;
    this.substituteSpec = { assignment, conventions };
  }

  /** Makes the calls on one fresh module. A call that names no other is to this function. */
  async run(calls: Call[], settings: Settings = {}): Promise<Result[]> {
    const { program, python2, before, parameters } = this.#setup;
    const named = calls
      .map((call) => ({ name: this.name, ...call }))
      .map((call) =>
        call.name === this.name
          ? { ...call, args: call.args?.slice(0, parameters) }
          : call,
      );
    const job = {
      substitutes: this.substitutes,
      substituteSpec: this.substituteSpec,
      python2,
      ...settings,
      calls: before ? [before, ...named] : named,
    };
    const results = (await program.run(job)).slice(before ? 1 : 0);
    this.callsMade.add(job, results);
    return results;
  }

  async call(call: Call, settings?: Settings): Promise<Result> {
    return (await this.run([call], settings))[0];
  }

  async judgeEach(cases: Case[], settings?: Settings): Promise<Verdict[]> {
    const results = await this.run(cases.map(callOf), settings);
    this.callsMade.judgedBy(results, (result, index) =>
      passed(verdictOn(cases[index], result)),
    );
    return cases.map((one, index) => verdictOn(one, results[index]));
  }

  /** The first case that fails, so list the smallest first. */
  async firstFailure(cases: Case[], settings?: Settings): Promise<Verdict> {
    return worstOf(await this.judgeEach(cases, settings));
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
        ({ status, stop, message }) =>
          status === "fail" &&
          (stop || last.stop
            ? stop?.line === last.stop?.line
            : message === last.message),
      ) ?? last
    );
  }

  /** The verdict on one of this function's checks. Undefined if it could not be tried. */
  async verdict(id: string): Promise<Verdict | undefined> {
    if (!(id in this.#verdicts)) {
      const { after, judge } = this.#setup.checks[id];
      const verdict = await orReview(async () => {
        const ready =
          typeof after === "string"
            ? await this.passes(after)
            : !after || (await after(this));
        return ready ? judge(this) : undefined;
      });
      this.#verdicts[id] = verdict && this.callsMade.withReplay(verdict);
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

  /** Whether the whole program runs as it was handed in. */
  programRuns(): Promise<boolean> {
    return this.#setup.programRuns();
  }

  /** For a slip in how a result is handed back, which the program allows for. It costs one mark. */
  workedRound(slip: Verdict): Verdict {
    const message = `${slip.message} Your own program allows for this, so it costs only one mark.`;
    this.#costs["hands-back"] ??= this.callsMade.withReplay({
      ...slip,
      message,
    });
    return PASS;
  }

  /** Another attempt like this one, with these settings added to each job. */
  again(settings: Settings): Attempt<Conventions> {
    const { program } = this.#setup;
    return new Attempt({
      ...this.#setup,
      // Checks keep what they have seen of a program under its outline, and this one may run otherwise.
      outline: { ...this.outline },
      program: {
        ...program,
        run: (job) => program.run({ ...job, ...settings }),
      },
    });
  }

  /** Tries every check, in the order in which they are written. */
  async verdicts(): Promise<Verdicts> {
    const verdicts: Verdicts = {};
    for (const id of Object.keys(this.#setup.checks)) {
      const verdict = await this.verdict(id);
      if (verdict) verdicts[id] = verdict;
    }
    return { ...verdicts, ...this.#costs };
  }
}
