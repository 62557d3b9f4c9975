import type { Outline, Program } from "../runtime/program.ts";
import type { Assignment } from "./assignment.ts";
import { Attempt } from "./attempt.ts";
import type { RubricFunction } from "./check.ts";
import { explainStop } from "./explain-stop.ts";
import { fairPlans, type Helpers, type Plan } from "./fair-attempts.ts";
import type { JudgedFunction } from "./judgement.ts";
import { defines, reaches } from "./outline.ts";
import { listed, passed, review, type Verdict } from "./verdict.ts";
import { totalEarned, type Worth } from "./worth.ts";

/** A function that could not be tried at all has one verdict, on its first check. */
export function untried(
  { name, checks }: RubricFunction,
  verdict: Verdict,
): JudgedFunction {
  return {
    name,
    verdicts: { [Object.keys(checks)[0]]: verdict },
    substitutes: [],
  };
}

export function passesAll(
  { checks }: RubricFunction,
  { verdicts }: JudgedFunction,
): boolean {
  return (
    listed(verdicts).every(passed) &&
    Object.entries(checks).every(
      ([id, { kind }]) => kind !== "requirement" || verdicts[id],
    )
  );
}

/** Judges the functions of one program, each at most once, and only as they are asked for. */
export class Examiner {
  readonly #judged = new Map<string, JudgedFunction>();
  readonly #assignment: Assignment;
  readonly #program: Program;
  readonly #outline: Outline;
  readonly #conventions: unknown;

  constructor(
    assignment: Assignment,
    program: Program,
    outline: Outline,
    conventions: unknown,
  ) {
    this.#assignment = assignment;
    this.#program = program;
    this.#outline = outline;
    this.#conventions = conventions;
  }

  async judged(name: string): Promise<JudgedFunction> {
    const judged =
      this.#judged.get(name) ?? (await this.#judge(this.#function(name)));
    this.#judged.set(name, judged);
    return judged;
  }

  #function(name: string): RubricFunction {
    return this.#assignment.functions.find(
      (fn) => fn.name === name,
    ) as RubricFunction;
  }

  #spelling(name: string): string | undefined {
    return [name, ...(this.#function(name).aliases ?? [])].find((spelling) =>
      defines(this.#outline, spelling),
    );
  }

  async #judge(fn: RubricFunction): Promise<JudgedFunction> {
    const name = this.#spelling(fn.name);
    if (name) return this.#blamingSyntax(name, await this.#best(fn, name));
    const stop = this.#outline.unparsed.find((unparsed) =>
      [fn.name, ...(fn.aliases ?? [])].includes(unparsed.name ?? ""),
    );
    const missing = `There is no function called ${fn.name}. If it has another name, rename it.`;
    return untried(
      fn,
      stop ? review(explainStop(stop), { stop }) : review(missing),
    );
  }

  async #best(fn: RubricFunction, name: string): Promise<JudgedFunction> {
    let best: JudgedFunction = { name, verdicts: {}, substitutes: [] };
    let highest = -1;
    const situation = {
      helpers: this.#helpers(fn, name),
      variations: () =>
        this.#assignment.variations?.(
          this.#conventions,
          listed(best.verdicts),
        ) ?? [],
      mayBePython2: this.#outline.python2 === "maybe",
    };
    for await (const { plan, winsTies } of fairPlans(situation, fn.slow)) {
      const judged = await this.#attempt(fn, name, plan);
      const rank = this.#rank(fn, judged);
      if (rank > highest || (rank === highest && winsTies))
        [best, highest] = [judged, rank];
      if (passesAll(fn, best)) break;
    }
    return best;
  }

  /** By the marks that are written in the checks, so that no instructor's weight changes a verdict. */
  #rank({ checks }: RubricFunction, { verdicts }: JudgedFunction): number {
    const deductions = Object.entries(this.#assignment.deductions ?? {}).map(
      ([id, { marks }]): [string, Worth] => [id, { marks, kind: "deduction" }],
    );
    return totalEarned([...Object.entries(checks), ...deductions], verdicts);
  }

  #helpers({ uses = [] }: RubricFunction, name: string): Helpers {
    const called = uses.filter((one) => reaches(this.#outline, name, one));
    const those = async (
      test: (judged: JudgedFunction) => boolean,
    ): Promise<string[]> => {
      const found: string[] = [];
      for (const one of called)
        if (test(await this.judged(one))) found.push(one);
      return found;
    };
    // One that needed a substitute itself is no more use to its callers than a broken one.
    const isBroken = (judged: JudgedFunction): boolean =>
      !passesAll(this.#function(judged.name), judged) ||
      judged.substitutes.some((one) => this.#spelling(one));
    const hasNote = ({ verdicts }: JudgedFunction): boolean =>
      listed(verdicts).some(({ status }) => status === "note");
    return {
      missing: called.filter((one) => !this.#spelling(one)),
      broken: () => those(isBroken),
      unusual: () => those((judged) => isBroken(judged) || hasNote(judged)),
    };
  }

  async #attempt(
    fn: RubricFunction,
    name: string,
    plan: Plan,
  ): Promise<JudgedFunction> {
    const verdicts = await new Attempt({
      assignment: this.#assignment.id,
      program: this.#program,
      outline: this.#outline,
      conventions: this.#conventions,
      name,
      checks: fn.checks,
      verdictsOf: async (other) => (await this.judged(other)).verdicts,
      ...plan,
    }).verdicts();
    const { substitutes, python2 } = plan;
    return { name: fn.name, verdicts, substitutes, python2 };
  }

  /** A helper that does not parse shows up as an unknown name, which would mislead. */
  #blamingSyntax(name: string, judged: JudgedFunction): JudgedFunction {
    const stop = this.#outline.unparsed.find(
      (one) => one.name && reaches(this.#outline, name, one.name),
    );
    if (!stop) return judged;
    const verdicts = Object.entries(judged.verdicts).map(([id, verdict]) => [
      id,
      verdict?.stop?.type === "NameError"
        ? review(explainStop(stop), { input: verdict.input, stop })
        : verdict,
    ]);
    return { ...judged, verdicts: Object.fromEntries(verdicts) };
  }
}
