import type {
  Call,
  Job,
  Outline,
  Program,
  Result,
} from "../runtime/program.ts";
import type { Criterion, Verdicts } from "./rubric.ts";
import { type Judged, PASS, type Verdict, verdictOn } from "./verdict.ts";

export interface Variant<Style> {
  style: Style;
  python2?: boolean;
  /** A call that prepares the module for each job. */
  before?: Call;
  /** The price of passing only in this way. */
  deduction?: Criterion & { id: string; verdict: Verdict };
}

export type Case = Judged & { call: Call };
type Settings = Omit<Job, "calls">;

interface Setup<Style> extends Variant<Style> {
  assignment: string;
  program: Program;
  outline: Outline;
  /** The function on trial, as the learner spelt it. */
  name: string;
  lent: string[];
  /** The verdicts on another function. */
  verdictsOf(name: string): Promise<Verdicts>;
}

export interface Trial<Style> extends Setup<Style> {
  /** Calls the function on trial, unless a call names another. */
  run(calls: Call[], settings?: Settings): Promise<Result[]>;
  call(call: Call, settings?: Settings): Promise<Result>;
  /** The first case that fails, so list the smallest first. */
  firstFailure(cases: Case[], settings?: Settings): Promise<Verdict>;
  /**
   * Only the last case, at the brief's own size, decides: assuming that size is
   * another criterion's business. A failure is shown on the smallest case that has it.
   */
  decidedByLast(cases: Case[], settings?: Settings): Promise<Verdict>;
}

/** One attempt at a function, with a given set of helpers lent to it. */
export function newTrial<Style>(setup: Setup<Style>): Trial<Style> {
  const { assignment, program, name, lent, style, python2, before } = setup;
  const substituteSpec = { assignment, style };

  async function run(
    calls: Call[],
    settings: Settings = {},
  ): Promise<Result[]> {
    const named = calls.map((call) => ({ name, ...call }));
    const results = await program.run({
      substitutes: lent,
      substituteSpec,
      python2,
      ...settings,
      calls: before ? [before, ...named] : named,
    });
    return before ? results.slice(1) : results;
  }

  async function verdicts(
    cases: Case[],
    settings?: Settings,
  ): Promise<Verdict[]> {
    const results = await run(
      cases.map(({ call }) => call),
      settings,
    );
    return cases.map((one, index) => verdictOn(one, results[index]));
  }

  async function firstFailure(
    cases: Case[],
    settings?: Settings,
  ): Promise<Verdict> {
    return (
      (await verdicts(cases, settings)).find(
        ({ status }) => status !== "pass",
      ) ?? PASS
    );
  }

  return {
    ...setup,
    run,
    firstFailure,
    call: async (call, settings) => (await run([call], settings))[0],
    async decidedByLast(cases, settings) {
      const last = await firstFailure(cases.slice(-1), settings);
      if (last.status !== "fail") return last;
      const smaller = await verdicts(cases.slice(0, -1), settings);
      return (
        smaller.find(
          ({ status, stop }) =>
            status === "fail" && stop?.line === last.stop?.line,
        ) ?? last
      );
    },
  };
}
